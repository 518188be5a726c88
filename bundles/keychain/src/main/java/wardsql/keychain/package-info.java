/** The operating system's keychain, through java-keyring. */
@NullMarked
package wardsql.keychain;

import org.jspecify.annotations.NullMarked;
