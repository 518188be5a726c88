package wardsql.ui;

/** What a colour is for. Each has a light and a dark value, and text has a contrast of 4.5 or more on every surface. */
public enum Role {
    /** Behind content: text, grids and trees. */
    SURFACE(0xffffff, 0x1b1d22),
    /** Behind the rest: bars, headers and dialogs. */
    PANEL(0xf4f5f7, 0x24272e),
    /** Every other row, and the current line. */
    STRIPE(0xf8f9fb, 0x202329),
    LINE(0xdcdfe4, 0x383c45),
    SELECTION(0xdbe8fd, 0x27395a),
    TEXT(0x1f2328, 0xdfe2e7),
    MUTED(0x5b636e, 0x9fa7b3),
    ACCENT(0x1a5fd0, 0x7db1ff),
    SUCCESS(0x1a7038, 0x6fcf8b),
    WARNING(0x8a5600, 0xe8b659),
    DANGER(0xbb2525, 0xff8d85),
    SUCCESS_SURFACE(0xe4f5e9, 0x1d3326),
    WARNING_SURFACE(0xfff4d9, 0x3a301a),
    DANGER_SURFACE(0xfdebea, 0x402325),
    KEYWORD(0x7a34b8, 0xc9a0ff),
    STRING(0x1a7038, 0x8fd69c),
    NUMBER(0xa34a00, 0xf2ac72);

    private final int light;
    private final int dark;

    Role(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** As {@code 0xrrggbb}. */
    public int rgb(boolean inDark) {
        return inDark ? dark : light;
    }
}
