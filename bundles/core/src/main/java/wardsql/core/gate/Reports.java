package wardsql.core.gate;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.diagnosis.Report;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.Session;
import wardsql.sql.Literals;

/** What the gate does to an engine's reports. */
final class Reports {
    private Reports() {}

    static Report withSession(Report facts, Session session) {
        Report known = Report.facts("server database", List.of(session.server(), session.database()));
        return new Report(
                known.columns(),
                Stream.concat(known.rows().stream(), facts.rows().stream()).toList(),
                "");
    }

    static Report withoutLiterals(Report report, Set<LexicalRule> rules) {
        List<List<String>> rows = report.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> report.columns().get(i).endsWith("sql")
                                ? Literals.removeAll(row.get(i), rules)
                                : row.get(i))
                        .toList())
                .toList();
        return new Report(report.columns(), rows, report.note());
    }
}
