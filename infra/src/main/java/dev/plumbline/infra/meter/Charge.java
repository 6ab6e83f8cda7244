package dev.plumbline.infra.meter;

/** What AWS bills for, at the us-east-1 list prices of 2024–25 with no free tier. */
public enum Charge {
    LAMBDA_GB_SECONDS("Lambda GB-seconds, arm64", 0.0000133334),
    LAMBDA_REQUESTS("Lambda requests", 0.20 / 1e6),
    SQS_REQUESTS("SQS requests", 0.40 / 1e6),
    DYNAMODB_WRITES("DynamoDB write units", 0.625 / 1e6),
    DYNAMODB_READS("DynamoDB read units", 0.125 / 1e6),
    S3_WRITES("S3 PUTs and LISTs", 0.005 / 1e3),
    S3_READS("S3 GETs", 0.0004 / 1e3),
    HTTP_REQUESTS("HTTP API requests", 1.0 / 1e6),
    LOG_BYTES("Log bytes", 0.50 / (1 << 30));

    final String label;
    final double dollarsEach;

    Charge(String label, double dollarsEach) {
        this.label = label;
        this.dollarsEach = dollarsEach;
    }
}
