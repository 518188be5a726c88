package wardsql.mcp.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wardsql.api.agent.HttpTransport.Listener;

class SharedPortsTest {
    private final List<String> events = new ArrayList<>();
    private final SharedPorts ports = new SharedPorts(port -> {
        events.add("open " + port);
        return new Listener() {
            @Override
            public URI endpoint() {
                return URI.create("http://127.0.0.1:" + port + "/mcp");
            }

            @Override
            public void drain() {
                events.add("drain " + port);
            }

            @Override
            public void close() {
                events.add("close " + port);
            }
        };
    });

    @Test
    void aPortIsServedUntilItsLastUserLetsGo() {
        Listener window = ports.listen(2000);
        Listener serve = ports.listen(2000);
        window.close();
        window.close();
        assertThat(ports.endpoints()).containsExactly(serve.endpoint());
        assertThat(events).containsExactly("open 2000");

        serve.drain();
        serve.close();
        assertThat(ports.endpoints()).isEmpty();
        assertThat(events).containsExactly("open 2000", "drain 2000");
    }

    @Test
    void portsAreIndependent() {
        Listener first = ports.listen(2000);
        Listener second = ports.listen(2001);
        first.close();
        assertThat(ports.endpoints()).containsExactly(second.endpoint());
        assertThat(events).containsExactly("open 2000", "open 2001", "close 2000");
    }
}
