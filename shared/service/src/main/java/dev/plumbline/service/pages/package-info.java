/** The website. Its templates are in src/main/jte. */
@NullMarked
package dev.plumbline.service.pages;

import org.jspecify.annotations.NullMarked;
