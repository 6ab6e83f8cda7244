/** What a crawl leaves behind. The findings are worked out from these records alone. */
@NullMarked
package dev.plumbline.core.visit;

import org.jspecify.annotations.NullMarked;
