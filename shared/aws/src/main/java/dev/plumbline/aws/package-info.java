/** DynamoDB, S3 and SQS behind the interfaces of the core, set up from a function's environment. */
@NullMarked
package dev.plumbline.aws;

import org.jspecify.annotations.NullMarked;
