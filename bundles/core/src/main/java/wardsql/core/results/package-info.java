/** Results that are kept for a caller and handed out in pages. */
@NullMarked
package wardsql.core.results;

import org.jspecify.annotations.NullMarked;
