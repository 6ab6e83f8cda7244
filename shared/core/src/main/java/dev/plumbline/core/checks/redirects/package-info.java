/** Redirects, and the other spellings of the home page. */
@NullMarked
package dev.plumbline.core.checks.redirects;

import org.jspecify.annotations.NullMarked;
