package wardsql.ui.editor.internal.ipynb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wardsql.api.Failure;

class NotebookTest {
    private static final String FOREIGN = """
            {
             "cells": [
              {
               "cell_type": "code",
               "execution_count": 7,
               "id": "a",
               "metadata": {
                "numbers": [
                 1.0,
                 1E+400,
                 -0,
                 0.10,
                 123456789012345678901234567890
                ]
               },
               "outputs": [
                {
                 "data": {
                  "text/html": "<b>é & 😀</b>"
                 },
                 "output_type": "future"
                }
               ],
               "source": "select 1"
              },
              {
               "cell_type": "sketch",
               "id": "b",
               "strokes": null
              }
             ],
             "metadata": {},
             "nbformat": 4,
             "nbformat_minor": 9,
             "vendor": []
            }
            """;

    @Test
    void keepsWhatItDoesNotKnow() {
        for (String file : List.of(FOREIGN, FOREIGN.replace("\n", "\r\n"), FOREIGN.replaceAll("(?m)^( +)", "$1$1"))) {
            Notebook notebook = Notebook.parse("x", file);
            assertThat(notebook.with(notebook.cells(), "").text()).isEqualTo(file);
            assertThat(notebook.cells()).extracting(Cell::kind).containsExactly(Cell.Kind.SQL, Cell.Kind.OTHER);
            assertThat(StoredOutputs.text(notebook.cells().get(0))).isEqualTo("(text/html: kept, not shown)");
        }
    }

    @Test
    void givesEachCellAnIdOfItsOwn() {
        Notebook read = Notebook.parse("x", Notebook.parse("x", """
                {"nbformat": 4, "nbformat_minor": 2, "cells": [{"cell_type": "raw"}, {"cell_type": "raw", "id": "a"},
                 {"cell_type": "raw", "id": "a"}, {"cell_type": "raw", "id": "not valid"}]}""").text());
        assertThat(read.cells())
                .extracting(cell -> cell.fields().get("id").getAsString())
                .doesNotHaveDuplicates()
                .contains("a")
                .allMatch(id -> id.matches("\\w+"));
        assertThat(read.fields().get("nbformat_minor").getAsInt()).isEqualTo(5);
    }

    @Test
    void namesTheFaultOfABadFile() {
        String start = "{\"nbformat\":4,\"cells\":";
        Map.of(
                        "",
                        "not valid JSON",
                        "{\n<<<<<<< HEAD",
                        "line 2",
                        "[]",
                        "no nbformat",
                        "{\"nbformat\":3}",
                        "not 4",
                        start + "{}}",
                        "no list of cells",
                        start + "[1]}",
                        "cell 1 has no cell_type",
                        start + "[]} {}",
                        "not valid JSON",
                        start + "[{\"cell_type\":\"code\",\"source\":[1]}]}",
                        "source of cell 1",
                        "[".repeat(100_000),
                        "nested too deeply",
                        start + "[" + "{},".repeat(2000) + "{}]}",
                        "2,000 cells")
                .forEach((file, reason) -> assertThatThrownBy(() -> Notebook.parse("x.ipynb", file))
                        .isInstanceOf(Failure.class)
                        .hasMessageContainingAll("x.ipynb", reason));
    }

    @Test
    void aCellOfAnotherKindLosesTheFieldsThatAreForbiddenThere() {
        JsonObject markdown = Notebook.parse("x", FOREIGN)
                .cells()
                .get(0)
                .as(Cell.Kind.MARKDOWN)
                .json();
        assertThat(markdown.keySet()).containsExactly("cell_type", "id", "metadata", "source");
        assertThat(markdown.get("cell_type")).isEqualTo(JsonParser.parseString("\"markdown\""));
    }

    @Test
    void halfACharacterDoesNotSpoilTheFile() {
        assertThat(Notebook.parse("x", Notebook.of("a" + "😀".charAt(0)).text())
                        .cells()
                        .get(0)
                        .text())
                .isEqualTo("a\uFFFD");
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.of("a", " ", "\n", "\r", "\t", "\"", "\\", "$", "é", "\0", "\u2028", "😀")
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts))
                .list()
                .ofMaxSize(6);
    }

    @Property(seed = "7", tries = 300)
    void anyTextComesBack(@ForAll("texts") List<String> texts, @ForAll String connection) {
        List<Cell> cells = texts.stream()
                .map(text -> Cell.of(List.of(Cell.Kind.values()).get(text.length() % 3), text))
                .toList();
        String file = Notebook.of("").with(cells, connection).text();
        Notebook read = Notebook.parse("x", new String(file.getBytes(UTF_8), UTF_8));
        assertThat(read.cells()).extracting(Cell::text).isEqualTo(texts);
        assertThat(read.cells())
                .extracting(Cell::kind)
                .isEqualTo(cells.stream().map(Cell::kind).toList());
        assertThat(read.connection()).isEqualTo(connection);
        assertThat(read.text()).isEqualTo(file);
    }
}
