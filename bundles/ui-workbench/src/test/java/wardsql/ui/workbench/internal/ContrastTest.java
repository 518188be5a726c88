package wardsql.ui.workbench.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.function.ToIntFunction;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.ui.Role;

class ContrastTest {
    private static final List<Role> SURFACES = List.of(
            Role.SURFACE,
            Role.PANEL,
            Role.STRIPE,
            Role.SELECTION,
            Role.SUCCESS_SURFACE,
            Role.WARNING_SURFACE,
            Role.DANGER_SURFACE);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void allTextCanBeReadOnEverySurface(boolean dark) {
        assertReadable(role -> role.rgb(dark));
    }

    /** The backgrounds and text of GTK's two high-contrast themes. */
    @ParameterizedTest
    @CsvSource({"255, 0", "45, 243"})
    void andSoItCanInHighContrast(int background, int text) {
        RGB surface = new RGB(background, background, background);
        SystemColors system = new SystemColors(surface, surface, new RGB(text, text, text));
        assertReadable(role -> {
            RGB colour = system.inHighContrast(role);
            return (colour.red << 16) | (colour.green << 8) | colour.blue;
        });
    }

    private static void assertReadable(ToIntFunction<Role> palette) {
        for (Role ink : EnumSet.complementOf(EnumSet.copyOf(SURFACES))) {
            for (Role surface : ink == Role.LINE ? List.<Role>of() : SURFACES) {
                double ratio =
                        (luminance(palette.applyAsInt(ink)) + 0.05) / (luminance(palette.applyAsInt(surface)) + 0.05);
                assertThat(Math.max(ratio, 1 / ratio))
                        .as(ink + " on " + surface)
                        .isGreaterThanOrEqualTo(4.5);
            }
        }
    }

    /** As WCAG 2 defines it. */
    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double value = (channel & 0xff) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
