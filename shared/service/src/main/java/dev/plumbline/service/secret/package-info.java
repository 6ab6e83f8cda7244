/** Random tokens, and what is derived from the deployment's secret. */
@NullMarked
package dev.plumbline.service.secret;

import org.jspecify.annotations.NullMarked;
