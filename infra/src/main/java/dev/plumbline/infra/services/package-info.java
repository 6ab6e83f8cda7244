/** Local stand-ins for DynamoDB, SQS and S3. */
@NullMarked
package dev.plumbline.infra.services;

import org.jspecify.annotations.NullMarked;
