/** What a deployment derives from its secret. It lies in core because the crawler must open sealed headers. */
@NullMarked
package dev.plumbline.core.seal;

import org.jspecify.annotations.NullMarked;
