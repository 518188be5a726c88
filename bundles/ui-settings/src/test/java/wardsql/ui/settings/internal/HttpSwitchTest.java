package wardsql.ui.settings.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Settings;

class HttpSwitchTest {
    private static final int BUSY = 2000;

    private final Map<Settings.Setting, Integer> remembered = new EnumMap<>(Settings.Setting.class);
    private final List<URI> served = new ArrayList<>();

    /** A stand-in that keeps what it is given, whoever asks. */
    private final Settings settings = new Settings() {
        @Override
        public int get(Setting setting) {
            return remembered.getOrDefault(setting, setting.defaultValue());
        }

        @Override
        public void set(Setting setting, int value, Requester requester) {
            remembered.put(setting, setting.checked(value));
        }

        @Override
        public Registration onChange(Runnable listener) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void setOwnerKey(String key, Requester requester) {
            throw new UnsupportedOperationException();
        }
    };

    private final HttpTransport transport = new HttpTransport() {
        @Override
        public Listener listenPrivately(Caller caller, String token) {
            throw new AssertionError("The switch opens no private port.");
        }

        @Override
        public Listener listen(int port) {
            if (port == BUSY) {
                throw new Failure(ErrorCode.CONFLICT, "busy");
            }
            URI endpoint = URI.create("http://127.0.0.1:" + port + "/mcp");
            served.add(endpoint);
            return new Listener() {
                @Override
                public URI endpoint() {
                    return endpoint;
                }

                @Override
                public void drain() {
                    close();
                }

                @Override
                public void close() {
                    served.remove(endpoint);
                }
            };
        }

        @Override
        public List<URI> endpoints() {
            return served.stream().distinct().toList();
        }

        @Override
        public Registration onChange(Runnable listener) {
            throw new UnsupportedOperationException();
        }
    };

    private final HttpSwitch http = new HttpSwitch(settings, null, () -> Optional.of(transport));

    @Test
    void isOffByDefault() {
        assertThat(http.apply().inWords()).isEqualTo("Off");
        assertThat(served).isEmpty();
    }

    @Test
    void movesWithItsPortAndIsRememberedForTheNextWindow() {
        http.setOn(true);
        http.apply();
        http.setPort(3000);
        http.apply();
        assertThat(served).extracting(URI::getPort).containsExactly(3000);

        http.close();
        http.apply();
        assertThat(served).isEmpty();
        assertThat(new HttpSwitch(settings, null, () -> Optional.of(transport))
                        .apply()
                        .inWords())
                .isEqualTo("Listening at http://127.0.0.1:3000/mcp");
    }

    @Test
    void aPortInUseIsAProblemUntilAnotherIsChosen() {
        http.setOn(true);
        http.setPort(BUSY);
        assertThat(http.apply().problem()).contains("port 2000 is in use");
        http.setPort(3000);
        assertThat(http.apply().problem()).isEmpty();
    }

    @Test
    void serveKeepsListeningWhenTheSwitchIsTurnedOff() {
        transport.listen(HttpTransport.DEFAULT_PORT);
        http.setOn(true);
        http.apply();
        http.setOn(false);
        assertThat(http.apply().inWords()).endsWith("for as long as wardsql serve runs");
    }

    @Test
    void aPortThatCannotBeSavedIsNotUsed() {
        http.setPort(80);
        assertThat(http.apply().problem()).contains("from 1024");
        assertThat(http.port()).isEqualTo(HttpTransport.DEFAULT_PORT);
    }
}
