package wardsql.api.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import wardsql.api.rows.JsonBuffer;

/** One block of a reply. */
public sealed interface Content {
    /** Text, held as the UTF-8 between the position and the limit of an array-backed buffer that nobody moves. */
    record Text(ByteBuffer utf8) implements Content {
        public Text(String text) {
            this(ByteBuffer.wrap(text.getBytes(UTF_8)));
        }

        public Text(JsonBuffer json) {
            this(ByteBuffer.wrap(json.array(), 0, json.size()));
        }

        public String text() {
            return UTF_8.decode(utf8.duplicate()).toString();
        }
    }

    /** A picture or a sound, as its MIME type says. */
    record Media(String mimeType, String base64) implements Content {}

    /**
     * The content of a resource.
     *
     * @param body the text, or the bytes in Base64 if {@code binary}
     */
    record Resource(String uri, String mimeType, String body, boolean binary) implements Content {}
}
