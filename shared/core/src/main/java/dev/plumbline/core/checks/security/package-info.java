/** HTTPS, certificates and security headers. */
@NullMarked
package dev.plumbline.core.checks.security;

import org.jspecify.annotations.NullMarked;
