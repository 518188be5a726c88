package wardsql.ui.workbench.internal;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.widgets.Display;
import wardsql.ui.Icon;

/** Turns an icon's path into an image that is drawn anew for each scale of screen. */
final class IconPainter {
    private static final int GRID = 16;
    private static final Icon SHIELD = Icon.lines(
            "M 8 2.6 L 12.6 4.2 L 12.6 8 C 12.6 11 10.4 12.7 8 13.6 C 5.6 12.7 3.4 11 3.4 8 L 3.4 4.2 Z M 6 6.3 L 10 6.3 M 6 9 L 10 9");

    private IconPainter() {}

    static Image paint(Display display, Icon icon, Color color) {
        return image(display, GRID, gc -> draw(gc, icon, color, 1));
    }

    static Image application(Display display) {
        int scale = 8;
        return image(display, GRID * scale, gc -> {
            gc.setBackground(new Color(0x1a, 0x5f, 0xd0));
            gc.fillRoundRectangle(0, 0, GRID * scale, GRID * scale, 6 * scale, 6 * scale);
            draw(gc, SHIELD, new Color(255, 255, 255), scale);
        });
    }

    private static Image image(Display display, int size, Consumer<GC> painter) {
        ImageGcDrawer drawer = new ImageGcDrawer() {
            @Override
            public void drawOn(GC gc, int width, int height) {
                gc.setAntialias(SWT.ON);
                painter.accept(gc);
            }

            @Override
            public int getGcStyle() {
                return SWT.TRANSPARENT;
            }
        };
        return new Image(display, drawer, size, size);
    }

    private static void draw(GC gc, Icon icon, Color color, int scale) {
        Path path = new Path(gc.getDevice());
        try {
            for (String step : icon.path().split(" (?=[A-Z])", -1)) {
                String[] parts = step.split(" ", -1);
                float[] at = new float[parts.length - 1];
                for (int i = 0; i < at.length; i++) {
                    at[i] = Float.parseFloat(parts[i + 1]) * scale;
                }
                switch (parts[0]) {
                    case "M" -> path.moveTo(at[0], at[1]);
                    case "L" -> path.lineTo(at[0], at[1]);
                    case "C" -> path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                    case "O" -> path.addArc(at[0], at[1], at[2], at[3], 0, 360);
                    default -> path.close();
                }
            }
            gc.setForeground(color);
            gc.setBackground(color);
            gc.setLineAttributes(new LineAttributes(1.25f * scale, SWT.CAP_ROUND, SWT.JOIN_ROUND));
            if (icon.filled()) {
                gc.fillPath(path);
            }
            gc.drawPath(path);
        } finally {
            path.dispose();
        }
    }
}
