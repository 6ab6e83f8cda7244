/** What got worse since the audit before. */
@NullMarked
package dev.plumbline.core.checks.changes;

import org.jspecify.annotations.NullMarked;
