package wardsql.ui.markdown;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import wardsql.ui.markdown.Rich.Style;

/** Reads Markdown into blocks. Raw HTML stays text, and an image is only named. */
final class Blocks {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    /** Longer prose goes on in another block, so that streaming lays out little. */
    private static final int LONG_PROSE = 1200;

    private static final int DEEPEST = 8;

    private final List<Block> blocks = new ArrayList<>();
    private final List<Block.Indent> indents = new ArrayList<>();
    private Rich.Builder prose = new Rich.Builder();
    private String marker = "";

    private Blocks() {}

    static List<Block> of(String markdown) {
        Blocks reader = new Blocks();
        try {
            children(PARSER.parse(markdown)).forEach(node -> reader.block(node, 0, false));
        } catch (StackOverflowError nestedTooDeeply) {
            return List.of(new Block.Code("text", markdown));
        }
        reader.endProse();
        return reader.blocks;
    }

    static boolean isWebAddress(String address) {
        return address.matches("(?i)https?://[!-~]+");
    }

    private static List<Node> children(Node parent) {
        List<Node> all = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            all.add(child);
        }
        return all;
    }

    private void block(Node node, int depth, boolean quoted) {
        if (node instanceof FencedCodeBlock code) {
            add(new Block.Code(
                    Objects.requireNonNullElse(code.getInfo(), "").split(" ", 2)[0],
                    code.getLiteral().stripTrailing()));
        } else if (node instanceof IndentedCodeBlock code) {
            add(new Block.Code("", code.getLiteral().stripTrailing()));
        } else if (node instanceof TableBlock) {
            add(new Block.Grid(children(node).stream()
                    .flatMap(part -> children(part).stream())
                    .map(row -> children(row).stream()
                            .map(cell -> inline(cell, Set.of()))
                            .toList())
                    .toList()));
        } else if (node instanceof ListBlock) {
            int number =
                    node instanceof OrderedList list ? Objects.requireNonNullElse(list.getMarkerStartNumber(), 1) : -1;
            for (Node item : children(node)) {
                marker = number < 0 ? "•  " : number++ + ".  ";
                children(item).forEach(part -> block(part, depth + 1, quoted));
                marker = "";
            }
        } else if (node instanceof BlockQuote) {
            children(node).forEach(part -> block(part, depth, true));
        } else if (node instanceof Heading heading) {
            paragraph(inline(node, Set.of(heading.getLevel() == 1 ? Style.HEADING : Style.BOLD)), depth, quoted);
        } else if (node instanceof HtmlBlock html) {
            paragraph(Rich.plain(html.getLiteral()), depth, quoted);
        } else if (node instanceof ThematicBreak) {
            paragraph(Rich.plain("———"), depth, quoted);
        } else if (node instanceof Paragraph) {
            paragraph(inline(node, quoted ? Set.of(Style.MUTED) : Set.of()), depth, quoted);
        }
    }

    private void paragraph(Rich rich, int depth, boolean quoted) {
        if (prose.length() > LONG_PROSE) {
            endProse();
        } else if (!indents.isEmpty()) {
            prose.add("\n", Set.of());
            if (depth == 0 || indents.get(indents.size() - 1).depth() == 0) {
                prose.add(" ", Set.of(Style.SPACE));
                prose.add("\n", Set.of());
                indents.add(new Block.Indent(0, "", false));
            }
        }
        prose.add(marker, Set.of(Style.MUTED));
        prose.add(rich, 0, rich.text().length());
        int indent = Math.min(DEEPEST, depth);
        indents.add(new Block.Indent(indent, marker, quoted));
        rich.text()
                .chars()
                .filter(each -> each == '\n')
                .forEach(each -> indents.add(new Block.Indent(indent, "", quoted)));
        marker = "";
    }

    private void add(Block block) {
        endProse();
        blocks.add(block);
    }

    private void endProse() {
        if (!indents.isEmpty()) {
            blocks.add(new Block.Prose(prose.build(), List.copyOf(indents)));
            prose = new Rich.Builder();
            indents.clear();
        }
    }

    private static Rich inline(Node parent, Set<Style> styles) {
        Rich.Builder rich = new Rich.Builder();
        children(parent).forEach(child -> inline(child, styles, rich));
        return rich.build();
    }

    private static void inline(Node node, Set<Style> styles, Rich.Builder into) {
        if (node instanceof Text text) {
            into.add(text.getLiteral().replace('\r', ' '), styles);
        } else if (node instanceof Code code) {
            into.add(code.getLiteral(), with(styles, Style.CODE));
        } else if (node instanceof HtmlInline html) {
            into.add(html.getLiteral(), styles);
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            into.add(node instanceof HardLineBreak ? "\n" : " ", Set.of());
        } else if (node instanceof Image) {
            into.add("[image: " + inline(node, Set.of()).text() + "]", with(styles, Style.MUTED));
        } else if (node instanceof Link link) {
            String address = link.getDestination().replaceAll("\\s", " ");
            Rich label = inline(node, styles);
            boolean labelled = !label.text().equals(address);
            if (labelled) {
                into.add(label, 0, label.text().length());
                into.add(" (", styles);
            }
            into.add(address, isWebAddress(address) ? with(styles, Style.LINK) : styles);
            into.add(labelled ? ")" : "", styles);
        } else {
            Set<Style> inner = node instanceof StrongEmphasis
                    ? with(styles, Style.BOLD)
                    : node instanceof Emphasis ? with(styles, Style.ITALIC) : styles;
            children(node).forEach(child -> inline(child, inner, into));
        }
    }

    private static Set<Style> with(Set<Style> styles, Style more) {
        Set<Style> all = EnumSet.of(more);
        all.addAll(styles);
        return all;
    }
}
