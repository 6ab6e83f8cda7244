/** Reads template.yaml the way CloudFormation and SAM would, as far as the template needs. */
@NullMarked
package dev.plumbline.infra.template;

import org.jspecify.annotations.NullMarked;
