/** Trying a robots.txt before it is published, and editing one to state a policy. */
@NullMarked
package dev.plumbline.core.access.draft;

import org.jspecify.annotations.NullMarked;
