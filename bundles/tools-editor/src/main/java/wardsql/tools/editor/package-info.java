/** The tools and resources with which agents work in the open window. */
@NullMarked
package wardsql.tools.editor;

import org.jspecify.annotations.NullMarked;
