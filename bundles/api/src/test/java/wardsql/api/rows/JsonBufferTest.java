package wardsql.api.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class JsonBufferTest {
    private static JsonPrimitive parse(JsonBuffer json) {
        return new GsonBuilder()
                .setStrictness(Strictness.STRICT)
                .create()
                .fromJson(json.toString(), JsonPrimitive.class);
    }

    @Property(seed = "1")
    void anyTextComesBack(
            @ForAll @StringLength(max = 6000) String text, @ForAll @CharRange(from = 0, to = 127) String ascii) {
        assertThat(parse(new JsonBuffer(0).string(ascii + text)).getAsString()).isEqualTo(ascii + text);
    }

    @Property(seed = "2")
    void anIntegerIsBareOnlyIfADoubleHoldsIt(@ForAll long any, @ForAll @IntRange(min = -3, max = 3) int step) {
        for (long number : List.of(any, (1L << 53) + step, -(1L << 53) + step)) {
            byte[] digits = (" " + number).getBytes(UTF_8);
            JsonPrimitive cell = parse(new JsonBuffer(0).cell(ValueKind.INTEGER, digits, 1, digits.length - 1));
            assertThat(cell.getAsString()).isEqualTo(Long.toString(number));
            assertThat(cell.isNumber()).isEqualTo(number > -(1L << 53) && number < 1L << 53);
        }
    }
}
