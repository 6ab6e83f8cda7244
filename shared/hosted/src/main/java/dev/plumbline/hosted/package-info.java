/** The website's service as it runs on AWS. */
@NullMarked
package dev.plumbline.hosted;

import org.jspecify.annotations.NullMarked;
