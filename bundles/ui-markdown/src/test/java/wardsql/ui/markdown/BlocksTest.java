package wardsql.ui.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlocksTest {
    private static Rich prose(String markdown) {
        return ((Block.Prose) Blocks.of(markdown).get(0)).rich();
    }

    @Test
    void linksShowTheirAddressAndOnlyThoseOfTheWebOpen() {
        Rich rich = prose("[a](https://a.invalid) [b](file:///etc/passwd) ![c](https://c.invalid/c.png) <img src=x>");
        assertThat(rich.text()).isEqualTo("a (https://a.invalid) b (file:///etc/passwd) [image: c] <img src=x>");
        assertThat(rich.runs().stream()
                        .filter(run -> run.styles().contains(Rich.Style.LINK))
                        .map(run -> rich.text().substring(run.start(), run.end())))
                .containsExactly("https://a.invalid");
    }

    @Test
    void everyBeginningOfAnAnswerCanBeShown() {
        String answer =
                "# T\n\n1. one\n   - **two**  \n     more\n\n> q\n\n|a|b|\n|-|-|\n|1|\n\n```sql\nSELECT 1\n```\n<p>\nx</p>";
        for (int end = 0; end <= answer.length(); end++) {
            for (Block block : Blocks.of(answer.substring(0, end))) {
                if (block instanceof Block.Prose prose) {
                    assertThat(prose.indents())
                            .hasSameSizeAs(prose.rich().text().split("\n", -1));
                }
            }
        }
        assertThat(Blocks.of(answer))
                .hasExactlyElementsOfTypes(Block.Prose.class, Block.Grid.class, Block.Code.class, Block.Prose.class);
    }

    @Test
    void deepNestingIsStillShown() {
        assertThat(Blocks.of(">".repeat(50_000) + " deep"))
                .singleElement()
                .asString()
                .contains("deep");
    }
}
