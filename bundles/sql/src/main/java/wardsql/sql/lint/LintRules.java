package wardsql.sql.lint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.ExpressionVisitorAdapter;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ComparisonOperator;
import net.sf.jsqlparser.expression.operators.relational.EqualsTo;
import net.sf.jsqlparser.expression.operators.relational.ExistsExpression;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.Statement;
import net.sf.jsqlparser.statement.delete.Delete;
import net.sf.jsqlparser.statement.delete.ParenthesedDelete;
import net.sf.jsqlparser.statement.insert.Insert;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Values;
import net.sf.jsqlparser.statement.update.ParenthesedUpdate;
import net.sf.jsqlparser.statement.update.Update;
import org.jspecify.annotations.Nullable;

/** The mistakes that run without an error, and give a wrong result or do damage. */
final class LintRules {
    private static final Set<String> NULL_REJECTING = Set.of("=", "<>", "!=", "<", "<=", ">", ">=");

    private final int start;
    private final List<Problem> problems = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> places = new IdentityHashMap<>();

    private LintRules(int start) {
        this.start = start;
    }

    /** @param start where the statement stands in its text */
    static List<Problem> apply(Statement statement, Node root, int start) {
        LintRules rules = new LintRules(start);
        rules.places.put(statement, start);
        Deque<Node> nodes = new ArrayDeque<>(List.of(root));
        while (!nodes.isEmpty()) {
            Node node = nodes.remove();
            if (node.jjtGetValue() != null && node.jjtGetFirstToken() != null) {
                rules.places.putIfAbsent(node.jjtGetValue(), start + node.jjtGetFirstToken().absoluteBegin - 1);
            }
            IntStream.range(0, node.jjtGetNumChildren())
                    .mapToObj(node::jjtGetChild)
                    .forEach(nodes::add);
        }
        rules.places.keySet().forEach(rules::visit);
        return rules.problems.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Problem::offset).thenComparing(Problem::message))
                .toList();
    }

    private void visit(Object part) {
        if (part instanceof ComparisonOperator comparison
                && NULL_REJECTING.contains(comparison.getStringExpression())) {
            comparison(comparison);
        } else if (part instanceof InExpression in && in.isNot()) {
            notIn(in);
        } else if (part instanceof CaseExpression choice
                && choice.getSwitchExpression() != null
                && choice.getWhenClauses().stream().anyMatch(when -> when.getWhenExpression() instanceof NullValue)) {
            warn(part, "WHEN NULL never matches. Write CASE WHEN … IS NULL.");
        } else if (part instanceof Insert insert) {
            insert(insert);
        } else if (part instanceof PlainSelect select) {
            select(select);
        }
        write(part, part);
    }

    private void comparison(ComparisonOperator comparison) {
        String operator = comparison.getStringExpression();
        if (comparison.getLeftExpression() instanceof NullValue
                || comparison.getRightExpression() instanceof NullValue) {
            warn(
                    comparison,
                    operator + " NULL is never true. Write IS " + (operator.equals("=") ? "" : "NOT ") + "NULL.");
        } else if (comparison.getLeftExpression() instanceof Column left
                && comparison.getRightExpression() instanceof Column right
                && left.toString().equals(right.toString())) {
            warn(comparison, left + " is compared with itself. Qualify each side with its own table.");
        }
    }

    private void notIn(InExpression in) {
        Expression right = in.getRightExpression();
        if (right instanceof ExpressionList<?> items && items.stream().anyMatch(NullValue.class::isInstance)) {
            warn(in, "NOT IN with a NULL in its list is never true. Take the NULL out.");
        } else if (right instanceof ParenthesedSelect inner
                && inner.getSelect() instanceof PlainSelect select
                && select.getSelectItems().size() == 1
                && select.getSelectItem(0).getExpression() instanceof Column column
                && conjuncts(select.getWhere()).stream()
                        .noneMatch(condition -> rejectsNull(
                                condition, other -> other.getColumnName().equalsIgnoreCase(column.getColumnName())))) {
            List<Join> joins = Objects.requireNonNullElse(select.getJoins(), List.of());
            Optional<Problem.ColumnName> source = Stream.concat(
                            Stream.ofNullable(select.getFromItem()),
                            joins.stream().filter(join -> !join.isLeft()).map(Join::getFromItem))
                    .filter(item -> item instanceof Table
                            && joins.stream().noneMatch(join -> join.isRight() || join.isFull())
                            && (column.getTableName() == null ? joins.isEmpty() : belongsTo(column, item)))
                    .findFirst()
                    .map(table ->
                            new Problem.ColumnName(((Table) table).getFullyQualifiedName(), column.getColumnName()));
            problems.add(new Problem(
                    Problem.Severity.WARNING,
                    place(in),
                    "NOT IN gives no rows if " + column + " is NULL in any row of the subquery. Use NOT EXISTS.",
                    source));
        }
    }

    private void select(PlainSelect select) {
        List<Expression> conditions = conjuncts(select.getWhere());
        for (Join join : Objects.<List<Join>>requireNonNullElse(select.getJoins(), List.of())) {
            FromItem item = join.getFromItem();
            boolean bare = join.getOnExpressions().isEmpty()
                    && join.getUsingColumns().isEmpty()
                    && !join.isCross()
                    && !join.isNatural()
                    && !join.isApply()
                    && !join.isArray()
                    && item instanceof Table
                    && select.getFromItem() instanceof Table
                    && select.getJoins().stream()
                            .noneMatch(other -> other.getOnExpressions().size() > 1);
            if (bare && conditions.stream().noneMatch(condition -> mayLink(condition, item))) {
                warn(
                        item,
                        "The join with " + aliasOf(item)
                                + " has no condition, so every row is paired with every other. Add ON, or write CROSS JOIN.");
            }
            List<Column> compared = join.getOnExpressions().stream()
                    .flatMap(on -> columnsOf(on).stream())
                    .toList();
            if (item instanceof Table
                    && join.getOnExpressions().size() == 1
                    && !compared.isEmpty()
                    && compared.stream().allMatch(column -> column.getTableName() != null && !belongsTo(column, item))
                    && conditions.stream().noneMatch(condition -> mayLink(condition, item))) {
                warn(
                        item,
                        "The join's condition has no column of " + aliasOf(item)
                                + ", so its rows are paired with all others. Check the aliases.");
            }
            for (Expression condition : join.isLeft() ? conditions : List.<Expression>of()) {
                if (!(condition instanceof IsNullExpression)
                        && rejectsNull(condition, column -> belongsTo(column, item))) {
                    warn(
                            condition,
                            "This drops the rows that the LEFT JOIN keeps when " + aliasOf(item)
                                    + " has no match. Move it to ON, or write JOIN.");
                }
            }
        }
        if (select.getOffset() != null && select.getOrderByElements() == null) {
            warn(select, "OFFSET without ORDER BY can repeat or skip rows.");
        }
        Stream.ofNullable(select.getWithItemsList())
                .flatMap(List::stream)
                .forEach(with -> write(with.getParenthesedStatement(), select));
    }

    private void write(Object statement, Object place) {
        if (statement instanceof ParenthesedUpdate inner) {
            write(inner.getUpdate(), place);
        } else if (statement instanceof ParenthesedDelete inner) {
            write(inner.getDelete(), place);
        } else if (statement instanceof Update update
                && update.getStartJoins() == null
                && keepsAll(update.getWhere())) {
            warn(place, "This UPDATE has no WHERE that narrows it, and changes every row.");
        } else if (statement instanceof Delete delete && delete.getJoins() == null && keepsAll(delete.getWhere())) {
            warn(place, "This DELETE has no WHERE that narrows it, and removes every row.");
        }
    }

    private void insert(Insert insert) {
        if (insert.getColumns() != null && insert.getSelect() instanceof Values values) {
            List<? extends Expression> rows = values.getExpressions() instanceof ParenthesedExpressionList
                    ? List.of(values.getExpressions())
                    : values.getExpressions();
            rows.stream()
                    .filter(row -> row instanceof ExpressionList<?> cells
                            && cells.size() != insert.getColumns().size()
                            && !cells.isEmpty())
                    .findFirst()
                    .ifPresent(row -> warn(
                            row,
                            "The INSERT names " + insert.getColumns().size() + " columns, but this row has "
                                    + ((List<?>) row).size() + " values."));
        }
    }

    private static boolean keepsAll(@Nullable Expression where) {
        return conjuncts(where).stream()
                .allMatch(condition -> (condition instanceof BooleanValue flag && flag.getValue())
                        || (condition instanceof EqualsTo equals
                                && equals.getLeftExpression() instanceof LongValue
                                && equals.getLeftExpression()
                                        .toString()
                                        .equals(equals.getRightExpression().toString())));
    }

    private static List<Column> columnsOf(Expression condition) {
        List<Column> columns = new ArrayList<>();
        condition.accept(
                new ExpressionVisitorAdapter<Void>() {
                    @Override
                    public <S> @Nullable Void visit(Column column, S context) {
                        columns.add(column);
                        return null;
                    }
                },
                null);
        return columns;
    }

    /** Only a comparison of one column with a value is sure to link nothing. */
    private static boolean mayLink(Expression condition, FromItem item) {
        List<Column> columns = columnsOf(condition);
        return condition instanceof ExistsExpression
                || (columns.size() > 1
                        && columns.stream().anyMatch(column -> column.getTableName() == null || belongsTo(column, item))
                        && !columns.stream().allMatch(column -> belongsTo(column, item)));
    }

    private static boolean rejectsNull(Expression condition, Predicate<Column> which) {
        Stream<Expression> operands = condition instanceof ComparisonOperator comparison
                        && NULL_REJECTING.contains(comparison.getStringExpression())
                ? Stream.of(comparison.getLeftExpression(), comparison.getRightExpression())
                : condition instanceof LikeExpression like
                        ? Stream.of(like.getLeftExpression())
                        : condition instanceof Between between
                                ? Stream.of(between.getLeftExpression())
                                : condition instanceof InExpression in && !in.isNot()
                                        ? Stream.of(in.getLeftExpression())
                                        : condition instanceof IsNullExpression test && test.isNot()
                                                ? Stream.of(test.getLeftExpression())
                                                : Stream.of();
        return operands.anyMatch(operand -> operand instanceof Column column && which.test(column));
    }

    private static List<Expression> conjuncts(@Nullable Expression condition) {
        List<Expression> conjuncts = new ArrayList<>();
        Deque<Expression> rest = new ArrayDeque<>(Stream.ofNullable(condition).toList());
        while (!rest.isEmpty()) {
            Expression next = rest.pop();
            if (next instanceof AndExpression both) {
                rest.push(both.getRightExpression());
                rest.push(both.getLeftExpression());
            } else if (next instanceof ParenthesedExpressionList<?> brackets && brackets.size() == 1) {
                rest.push(brackets.get(0));
            } else {
                conjuncts.add(next);
            }
        }
        return conjuncts;
    }

    private static boolean belongsTo(Column column, FromItem item) {
        return column.getTableName() != null && column.getUnquotedTableName().equalsIgnoreCase(aliasOf(item));
    }

    private static String aliasOf(FromItem item) {
        return item.getAlias() != null
                ? item.getAlias().getUnquotedName()
                : item instanceof Table table ? table.getUnquotedName() : "";
    }

    private int place(Object part) {
        return places.getOrDefault(part, start);
    }

    private void warn(Object part, String message) {
        problems.add(new Problem(Problem.Severity.WARNING, place(part), message));
    }
}
