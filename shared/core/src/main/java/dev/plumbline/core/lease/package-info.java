/** Politeness across all audits and workers: every request first takes a turn at its host. */
@NullMarked
package dev.plumbline.core.lease;

import org.jspecify.annotations.NullMarked;
