package wardsql.tools.editor;

import java.util.List;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.api.tool.WriteRequest;
import wardsql.ui.SharedTab;

/** Ends the user's transaction for an agent, as a write. */
record TabTransaction(Desk desk, Tab tab, ToolContext context) {
    ToolResult end(boolean commit, String reason) {
        SharedTab.Session asked = tab.state().session();
        if (tab.level().includes(Level.CONFIRM)) {
            checkOpen(asked, commit);
        }
        String explanation = "This " + (commit ? "commits" : "rolls back") + " your own open transaction in the tab "
                + tab.state().title() + ". It has run: " + String.join("; ", asked.holds());
        tab.database(context)
                .asWrite(
                        new WriteRequest(
                                commit ? "COMMIT" : "ROLLBACK",
                                List.of(),
                                reason,
                                () -> desk.run(this::checkUnchanged)),
                        explanation,
                        () -> {
                            Optional<Failure> failure = desk.await(outcome -> {
                                checkUnchanged();
                                tab.shared().endTransaction(commit, Desk.agent(context), outcome::complete);
                            });
                            if (failure.isPresent()) {
                                // A deferred constraint's message can quote rows of any table that the user has
                                // changed.
                                throw new Failure(
                                        failure.get().code(),
                                        "That failed, and the tab shows the user why. Read the tab to see whether the transaction is still open.");
                            }
                        });
        return ToolResult.text("{\"committed\":" + commit + "}");
    }

    private static void checkOpen(SharedTab.Session session, boolean commit) {
        if (session.commit() == SharedTab.Commit.AUTO || session.commit() == SharedTab.Commit.MANUAL) {
            throw WindowTool.invalid("The tab has no open transaction.");
        } else if (session.moved()) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "The connection has been changed since this transaction began. Only the user can end it.");
        } else if (commit && session.commit() == SharedTab.Commit.FAILED) {
            throw new Failure(ErrorCode.CONFLICT, "The transaction has failed, and can only be rolled back.");
        }
    }

    private void checkUnchanged() {
        if (!desk.workbench.pages().contains(tab.page())
                || !tab.shared().state().session().equals(tab.state().session())) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The tab's transaction has changed since you asked. Nothing was done. Read the tab again.");
        }
    }
}
