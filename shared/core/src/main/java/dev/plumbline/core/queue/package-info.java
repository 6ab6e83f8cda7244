/** The messages that drive the pipeline. Storage holds the truth; a message only says where to look again. */
@NullMarked
package dev.plumbline.core.queue;

import org.jspecify.annotations.NullMarked;
