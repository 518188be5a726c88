package wardsql.tools.editor;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Settings;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.Part;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** Draws the window's views and pages, if all that they show is known to be open to the caller. */
final class ScreenshotTool extends WindowTool<ScreenshotTool.Arguments> {
    static final String NAME = "screenshot";

    record Arguments() {}

    /** A run that is on show, with its tab or cell. */
    private record Shown(Tab tab, SharedTab.LastRun run) {}

    private final Settings settings;

    ScreenshotTool(Desk desk, Settings settings) {
        super(desk, NAME, Arguments.class, Hints.READS, "Take a picture of the wardsql window.");
        this.settings = settings;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        if (!settings.isOn(Settings.Setting.WINDOW_SCREENSHOTS)) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "The user has switched screenshots off.");
        }
        Levels levels = Levels.of(context);
        Map.Entry<List<Shown>, ImageData> taken =
                desk.get(() -> Map.entry(survey(levels), draw(desk.workbench.workArea())));
        // The guard takes time, so it judges what was on show in the very moment of the picture.
        require(taken.getKey().stream().allMatch(shown -> Disclosure.isOpen(shown.run(), shown.tab(), context))
                && levels.equals(Levels.of(context)));
        desk.run(() -> desk.tell(context, "took a screenshot"));
        ImageLoader png = new ImageLoader();
        png.data = new ImageData[] {taken.getValue()};
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        png.save(bytes, SWT.IMAGE_PNG);
        return ToolResult.of(new Content.Media("image/png", Base64.getEncoder().encodeToString(bytes.toByteArray())));
    }

    private List<Shown> survey(Levels levels) {
        Workbench workbench = desk.workbench;
        Shell window = workbench.shell();
        require(!desk.requests.isAsking()
                && Stream.of(window.getDisplay().getShells())
                        .noneMatch(shell -> shell.isVisible() && !shell.equals(window)));
        List<Tab> tabs = desk.tabs(levels);
        // Even a page that is behind shows its title.
        Stream<Part> others = Stream.concat(
                workbench.activeView().stream(),
                workbench.pages().stream()
                        .filter(page ->
                                tabs.stream().noneMatch(tab -> tab.page().equals(page))));
        require(others.allMatch(part -> part.showsOnlyCatalogsOf()
                .filter(levels.byConnection().keySet()::containsAll)
                .isPresent()));
        return tabs.stream()
                .filter(Tab::inFront)
                .flatMap(tab -> tab.shared().notebook().isEmpty()
                        ? Stream.of(tab)
                        : tab.cells().stream().map(tab::of))
                .filter(tab -> tab.shared().output() != SharedTab.Output.NOTHING)
                .map(tab -> {
                    Optional<SharedTab.LastRun> run =
                            tab.lastRun().filter(last -> last.failure().isEmpty());
                    require(tab.shared().output() == SharedTab.Output.RUN && run.isPresent());
                    return new Shown(tab, run.orElseThrow());
                })
                .toList();
    }

    /** One message for every cause, which would itself tell of what is hidden. */
    private static void require(boolean vouchedFor) {
        if (!vouchedFor) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "The window shows something that you may not see, or that cannot be checked. Use list_tabs and read_tab.");
        }
    }

    /** The controls draw themselves: a copy of the screen could hold another program's window. */
    private static ImageData draw(Control area) {
        Image image = new Image(area.getDisplay(), Math.max(1, area.getSize().x), Math.max(1, area.getSize().y));
        GC gc = new GC(image);
        try {
            area.print(gc);
            return image.getImageData();
        } finally {
            gc.dispose();
            image.dispose();
        }
    }
}
