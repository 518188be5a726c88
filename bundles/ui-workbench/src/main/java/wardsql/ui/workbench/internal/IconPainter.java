package wardsql.ui.workbench.internal;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import wardsql.ui.Icon;

/** Turns an icon's path into an image that is drawn anew for each scale of screen. */
final class IconPainter {
    private static final int GRID = 16;
    private static final Color GROUND = new Color(0, 255, 0);
    private static final Color INK = new Color(255, 255, 0);
    private static final String APPLICATION = "wardsql.applicationIcon";
    private static final Icon SHIELD = Icon.lines(
            "M 8 2.6 L 12.6 4.2 L 12.6 8 C 12.6 11 10.4 12.7 8 13.6 C 5.6 12.7 3.4 11 3.4 8 L 3.4 4.2 Z M 6 6.3 L 10 6.3 M 6 9 L 10 9");

    private IconPainter() {}

    static Image paint(Display display, Icon icon, Color color) {
        return image(display, GRID, color.getRGB(), color.getRGB(), gc -> draw(gc, icon, 1));
    }

    /** Drawn once for a display, and disposed with it. */
    static Image application(Display display) {
        if (display.getData(APPLICATION) instanceof Image drawn) {
            return drawn;
        }
        int scale = 8;
        Image image = image(display, GRID * scale, new RGB(0x1a, 0x5f, 0xd0), new RGB(255, 255, 255), gc -> {
            gc.setBackground(GROUND);
            gc.fillRoundRectangle(0, 0, GRID * scale, GRID * scale, 6 * scale, 6 * scale);
            draw(gc, SHIELD, scale);
        });
        display.setData(APPLICATION, image);
        display.disposeExec(image::dispose);
        return image;
    }

    /**
     * On GTK, SWT cuts off a transparent drawing at scales above 100 per cent. So an opaque stencil is drawn instead,
     * whose green says how much of a pixel is covered and whose red how much of that is ink.
     */
    private static Image image(Display display, int size, RGB ground, RGB ink, Consumer<GC> painter) {
        ImageGcDrawer drawer = (gc, width, height) -> {
            gc.setBackground(new Color(0, 0, 0));
            gc.fillRectangle(0, 0, width, height);
            gc.setAntialias(SWT.ON);
            painter.accept(gc);
        };
        ImageDataProvider atZoom = zoom -> {
            Image stencil = new Image(display, drawer, size, size);
            try {
                return coloured(stencil.getImageData(zoom), ground, ink);
            } finally {
                stencil.dispose();
            }
        };
        return new Image(display, atZoom);
    }

    private static ImageData coloured(ImageData stencil, RGB ground, RGB ink) {
        ImageData data = new ImageData(stencil.width, stencil.height, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        for (int y = 0; y < data.height; y++) {
            for (int x = 0; x < data.width; x++) {
                RGB cover = stencil.palette.getRGB(stencil.getPixel(x, y));
                data.setPixel(x, y, data.palette.getPixel(SystemColors.mix(ground, ink, cover.red / 255.0)));
                data.setAlpha(x, y, cover.green);
            }
        }
        return data;
    }

    private static void draw(GC gc, Icon icon, int scale) {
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
            gc.setForeground(INK);
            gc.setBackground(INK);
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
