/** Watches the window from inside. Keys and clicks still come from outside, through the display. */
@NullMarked
package wardsql.probe;

import org.jspecify.annotations.NullMarked;
