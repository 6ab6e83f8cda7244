/** Checking lists of domains: one at a time, in order on one machine, or as a job on a queue. */
@NullMarked
package dev.plumbline.core.access.job;

import org.jspecify.annotations.NullMarked;
