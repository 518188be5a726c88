/** The tests that every engine must pass. */
@NullMarked
package wardsql.contract;

import org.jspecify.annotations.NullMarked;
