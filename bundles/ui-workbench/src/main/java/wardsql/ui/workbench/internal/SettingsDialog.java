package wardsql.ui.workbench.internal;

import java.util.Comparator;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.SettingsPage;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The settings pages, each created when it is first shown. */
final class SettingsDialog {
    private SettingsDialog() {}

    static void open(Workbench workbench, List<SettingsPage> pages, String first) {
        FormDialog dialog = new FormDialog(workbench, "Settings", 1);
        CTabFolder tabs = Layouts.fill(new Widgets(workbench.theme()).tabs(dialog.body()));
        Runnable reveal = () -> {
            CTabItem item = tabs.getSelection();
            if (item.getControl() == null) {
                Composite host = Parts.host(tabs, workbench, (SettingsPage) item.getData());
                ((FillLayout) host.getLayout()).marginHeight = Layouts.WIDE;
                item.setControl(host);
            }
        };
        for (SettingsPage page : pages.stream()
                .sorted(Comparator.comparingInt(SettingsPage::order))
                .toList()) {
            CTabItem item = new CTabItem(tabs, SWT.NONE);
            item.setText(Widgets.plain(page.title()));
            item.setData(page);
            if (tabs.getItemCount() == 1 || page.id().equals(first)) {
                tabs.setSelection(item);
            }
        }
        tabs.addListener(SWT.Selection, event -> reveal.run());
        reveal.run();
        dialog.cancelButton().setText("Close");
        dialog.open(120, 42);
    }
}
