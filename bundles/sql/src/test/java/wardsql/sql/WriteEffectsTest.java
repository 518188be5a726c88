package wardsql.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.api.Risk;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.LexicalRule;

class WriteEffectsTest {
    private static String risks(String sql) {
        return Analysis.change(WriteEffects.of(Lexer.lexReadable(sql, LexicalRule.POSTGRESQL)), Set.of())
                .risks()
                .stream()
                .map(Risk::toString)
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', emptyValue = "", textBlock = """
    select "update", 'delete from t' from t for update of t | ~~
    explain delete from t | ~~
    show create table t | ~~
    insert into t values (1) on conflict (id) do update set n = 1 | write
    insert into t values (1) on duplicate key update n = 1 | write
    insert or replace into t values (1) | write
    update t set n = 1 where id = $1 and true | write
    delete from t where a = 1 or (b = 2) returning 1 | write
    merge into t using u on t.id = u.id when matched then update set n = 1 | write
    vacuum t | write
            set constraints all deferred | write
            delete from t where 1 = 1 and lower(a) between 'a' and 'b' | write
            delete from t where a = a + 1 | write
            delete from t where 1 = 1 and t.id = t.id | no_where write
            delete from t where true::boolean | no_where write
            delete from t where exists (select 1) | no_where write
            delete from t where now() is not null | no_where write
            merge into t using u on true when matched then delete | no_where write
            merge into t using u on false when not matched then insert values (1) | write
            alter table t rename column owner to owner_id | definition write
            create table t (authorization text, execute int) | definition write
            create algorithm = merge sql security invoker view v as select 1 | definition write
            alter table t alter n type int using n::int | definition write
            alter table t alter n type int using null::int | no_where definition write
            alter ignore table t add unique (n) | unknown definition write
            create table t as execute p | unknown definition write
            create schema authorization u | outside definition write
            create or replace sequence s | drop write
    update t set n = (select 1 from u where id = 2) | no_where write
    delete from t -- where id = 1 | no_where write
    delete from t where 1 = 1 returning id | no_where write
    delete from t where id = 1 or true | no_where write
    delete from t where (id = id) | no_where write
    delete from t where ((1 = 1) or id = 1) | no_where write
    explain ("analyze") delete from t | no_where write
    delete t from t join u | no_where write
    with gone as (delete from t returning id) select * from gone where id = 1 | no_where write
    with u as (select 1 where x) update t set n = 1 | no_where write
    explain (analyze) update t set n = 1 | no_where write
    analyze delete from t | no_where write
    merge into t using u on false when not matched by source then delete | no_where write
    create unique index i on t (n) | definition write
    create table t (id int references u on delete cascade on update set null) | definition write
    alter table t alter n drop not null | definition write
    select * into copy from t | definition write
    alter table t drop column n | drop definition write
    create or replace table t (n int) | drop write
    drop function f | drop write
    truncate t | truncate write
    alter table t truncate partition p | truncate definition write
    do $$ begin end $$ | unknown write
    call p() | unknown write
    set search_path = x | unknown write
    frobnicate t | unknown write
    create or replace function f() returns int as 'x' | unknown definition write
    create schema s create trigger x | unknown definition write
    create type event as (begin int); drop table t | unknown definition write
    copy t to program 'x' | outside write
    select 1 into outfile 'x' | outside write
    vacuum into 'x' | outside write
    grant all on t to u | outside write
    set global x = 1 | outside write
    set @@global.x = 1 | outside write
    alter system set x = 1 | outside definition write
    alter table t owner to u | outside definition write
    create extension x | outside definition write
    drop role r | outside drop write
    """)
    void findsWhatAStatementDoes(String sql, String expected) {
        assertThat(risks(sql)).isEqualTo(expected);
    }

    @Property(seed = "1")
    void noCommentOrStringPassesForAWhere(@ForAll @AlphaChars @Chars({' ', '=', '(', ')', ';'}) String text) {
        assertThat(risks("UPDATE t SET a = ' where " + text + "' /* where " + text + " */"))
                .isEqualTo("no_where write");
    }
}
