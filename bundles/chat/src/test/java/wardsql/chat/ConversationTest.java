package wardsql.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Chat.Entry;
import wardsql.api.chat.Chats;

class ConversationTest {
    private final StandIns world = new StandIns();
    private final List<Conversation> opened = new ArrayList<>();

    @TempDir
    Path folder;

    private Conversation chat;

    @BeforeEach
    void openFirst() {
        chat = open("tab");
    }

    @AfterEach
    void leavesNothingBehind() {
        opened.forEach(Conversation::close);
        assertThat(world.alive()).isZero();
        assertThat(world.tokens).isEmpty();
        assertThat(world.withheld).isEmpty();
    }

    private Conversation open(String id) {
        Conversation conversation = new Conversation(world.parts, folder.resolve(id), true, closed -> {});
        opened.add(conversation);
        return conversation;
    }

    private static Chat.Turn turn(String backend, String connection, String text, Optional<Chat.Launched> launcher) {
        return new Chat.Turn(backend, connection, text, "", List.of(), launcher, Map.of(Chats.SEARCH_PATH, "/bin"));
    }

    private static void until(Callable<Boolean> state) {
        await().pollInterval(Duration.ofMillis(2)).atMost(Duration.ofMinutes(1)).until(state);
    }

    private void settle() {
        until(() -> !chat.isBusy());
    }

    private StandIns.Sent ask(String backend, String connection, String text) {
        chat.send(turn(backend, connection, text, Optional.empty()));
        settle();
        return world.last();
    }

    private void hang() {
        int before = world.sent.size();
        chat.send(turn("one", "shop", "hang", Optional.empty()));
        until(() -> world.sent.size() > before);
    }

    private String lastEntry() {
        return chat.entries().get(chat.entries().size() - 1).toString();
    }

    @Test
    void keepsOneCliAndResumesAfterARestartOrARest() {
        ask("one", "shop", "First");
        assertThat(ask("one", "shop", "Second").message()).isEqualTo("Second");
        assertThat(world.processes).hasSize(1);
        chat.close();
        chat = open("tab");
        assertThat(chat.entries())
                .hasSize(4)
                .startsWith(new Entry.Question("First"), new Entry.Answer("one", "Answer of one"));
        assertThat(ask("one", "shop", "Third").resumed()).contains("session 0");
        world.clock.addAndGet(Clis.IDLE_LIFE.toNanos());
        world.parts.clis().endIdle();
        assertThat(world.alive()).isZero();
        assertThat(ask("one", "shop", "Fourth").resumed()).contains("session 0");
        assertThat(world.last().message()).doesNotContain("First");
    }

    @Test
    void tellsTheTranscriptToACliThatHasForgotten() {
        ask("one", "shop", "First");
        world.forgetful = true;
        world.processes.get(0).close();
        assertThat(ask("one", "shop", "Second").message())
                .contains("User: First", "Answer of one")
                .endsWith("Second");
        assertThat(chat.entries()).noneMatch(Entry.Problem.class::isInstance);
    }

    @Test
    void carriesATranscriptToAnotherBackendButNotToAnotherConnection() {
        ask("one", "shop", "Of the shop");
        assertThat(ask("two", "shop", "More").message()).contains("Of the shop");
        assertThat(ask("two", "bank", "Of the bank"))
                .isEqualTo(new StandIns.Sent("two", Optional.empty(), "Of the bank", true));
        assertThat(ask("two", "shop", "Back").message()).contains("Of the shop").doesNotContain("bank");
        assertThat(world.alive()).isOne();
    }

    @Test
    void runsStatementsOnlyDuringAnOrdinaryTurn() {
        assertThat(ask("one", "shop", "First").mayRun()).isTrue();
        assertThat(world.withheld).hasSize(1);
        chat.send(turn("one", "shop", "Any", Optional.of(new Chat.Launched("any", Map.of()))));
        settle();
        assertThat(world.last()).isEqualTo(new StandIns.Sent("one", Optional.empty(), "The prompt", false));
        assertThat(ask("one", "shop", "Third").mayRun()).isTrue();
    }

    @Test
    void stopCancelsTheCallsAndKeepsTheCli() {
        hang();
        assertThatThrownBy(this::hang).hasMessageContaining("still coming");
        chat.stop();
        settle();
        assertThat(world.cancelled)
                .singleElement()
                .extracting(Caller::connections)
                .isEqualTo(Set.of("shop"));
        assertThat(lastEntry()).contains("Stopped.");
        assertThat(((Entry.Call) chat.entries().get(2)).isError()).isTrue();
        ask("one", "shop", "Again");
        assertThat(world.processes).hasSize(1);
    }

    @Test
    void sendsNothingAtLevelNoneUntilARetry() {
        world.levels.put("shop", Level.NONE);
        chat.send(turn("one", "shop", "Hello", Optional.empty()));
        settle();
        assertThat(lastEntry()).contains("nothing was sent");
        assertThat(world.processes).isEmpty();
        world.levels.put("shop", Level.SCHEMA);
        chat.retry();
        settle();
        assertThat(world.last().message()).isEqualTo("Hello");
    }

    @Test
    void aRetryTellsWhatWasBegunAndRespectsALoweredLevel() {
        ask("one", "shop", "crash");
        chat.retry();
        settle();
        assertThat(world.last().message()).contains("Assistant called execute");
        world.levels.put("shop", Level.SCHEMA);
        chat.retry();
        settle();
        assertThat(lastEntry()).contains("was lowered");
        assertThat(world.sent).hasSize(2);
    }

    @Test
    void aNewChatForgetsEvenARunningTurn() {
        hang();
        chat.clear();
        assertThat(ask("one", "shop", "Anew")).isEqualTo(new StandIns.Sent("one", Optional.empty(), "Anew", true));
        assertThat(open("tab").entries()).hasSize(2).isEqualTo(chat.entries());
    }

    @Test
    void anIdleCliMakesRoomButABusyOneDoesNot() {
        ask("one", "shop", "Idle");
        for (int i = 0; i < Clis.MOST; i++) {
            chat = open("busy" + i);
            hang();
        }
        assertThat(world.processes.get(0).isAlive()).isFalse();
        chat = opened.get(0);
        ask("one", "shop", "One too many");
        assertThat(lastEntry()).contains("answering already");
        assertThat(world.alive()).isEqualTo(Clis.MOST);
    }
}
