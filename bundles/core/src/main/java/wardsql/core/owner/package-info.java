/** What only the owner may loosen: consent, tokens and settings. */
@NullMarked
package wardsql.core.owner;

import org.jspecify.annotations.NullMarked;
