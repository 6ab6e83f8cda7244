/** Credits: buying, holding, charging and taking them back. */
@NullMarked
package dev.plumbline.service.billing;

import org.jspecify.annotations.NullMarked;
