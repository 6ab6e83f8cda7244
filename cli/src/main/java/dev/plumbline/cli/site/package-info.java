/** The website on this machine, and the commands of site owners and the team. */
@NullMarked
package dev.plumbline.cli.site;

import org.jspecify.annotations.NullMarked;
