AWSTemplateFormatVersion: '2010-09-09'
Transform: AWS::Serverless-2016-10-31
Description: Plumbline, a website auditor for search and AI visibility. Deploy it with infra/deploy.

Parameters:
  Release:
    Type: String
    Description: Set by infra/deploy. New code and parameters go live only when its first ten characters change.
    AllowedPattern: '([0-9]{10}-.+)?'
    Default: ''
  DomainName:
    Type: String
    Description: The website's host name. Without one it is served at API Gateway's own address.
    AllowedPattern: '[a-z0-9.-]*'
    Default: ''
  CertificateArn:
    Type: String
    Description: An ACM certificate for DomainName, in this region.
    Default: ''
  AlarmEmail:
    Type: String
    Description: Where alarms are sent.
    AllowedPattern: '[^@ ]+@[^@ ]+'
  Contact:
    Type: String
    Description: The e-mail address that the crawler page gives to site operators.
    AllowedPattern: '[^@ ]+@[^@ ]+'
  MailDomain:
    Type: String
    Description: A domain that is verified in SES. Sign-in links come from plumbline@ that domain.
    AllowedPattern: '[a-z0-9.-]+'
  CreditsPerDollar:
    Type: Number
    Description: How many credits a dollar buys.
    MinValue: 1
    Default: 1000
  PricePage:
    Type: Number
    Description: Credits for each page of a deep audit.
    MinValue: 0
    Default: 1
  PriceDomain:
    Type: Number
    Description: Credits for each domain that answers an access check.
    MinValue: 0
    Default: 1
  PriceRenderedPage:
    Type: Number
    Description: Further credits for each page that is rendered.
    MinValue: 0
    Default: 4
  PriceDocument:
    Type: Number
    Description: Credits for each document that is read.
    MinValue: 0
    Default: 2
  PriceAiAnswer:
    Type: Number
    Description: Credits for each answer of a model.
    MinValue: 0
    Default: 20
  FreePerClient:
    Type: Number
    Description: Free audits a day for one IPv4 address or IPv6 /64.
    MinValue: 0
    Default: 10
  FreePerDomain:
    Type: Number
    Description: Free audits an hour of one registrable domain.
    MinValue: 0
    Default: 5
  FreePerDay:
    Type: Number
    Description: Free audits a day in all.
    MinValue: 0
    Default: 2000
  RenderImage:
    Type: String
    Description: The render function's container image. infra/deploy --render builds it and sets this.
    Default: ''
  RenderConcurrency:
    Type: Number
    Description: The most render functions that run at once, and the most document functions.
    MinValue: 2
    MaxValue: 1000
    Default: 30
  AiBaseUrl:
    Type: String
    Description: An OpenAI-compatible endpoint, up to but without /chat/completions. Its key goes into the AiKey secret.
    AllowedPattern: '(https://.+)?'
    Default: ''
  AiModels:
    Type: String
    Description: Up to five models at that endpoint, separated by commas. Each is asked every question.
    AllowedPattern: '([^,]+(,[^,]+){0,4})?'
    Default: ''
  Crawling:
    Type: String
    Description: With "paused", no step of a crawl is taken from its queue.
    AllowedValues: [running, paused]
    Default: running
  FixedOutboundAddress:
    Type: String
    Description: Whether the crawler's requests all come from one address. It needs a NAT gateway, about $36 a month.
    AllowedValues: ['true', 'false']
    Default: 'false'
  FreeConcurrency:
    Type: Number
    Description: The most page functions that run at once for free audits. One audit uses up to three.
    MinValue: 2
    MaxValue: 1000
    Default: 30
  PaidConcurrency:
    Type: Number
    Description: The same for deep audits.
    MinValue: 2
    MaxValue: 1000
    Default: 150
  LogRetentionDays:
    Type: Number
    AllowedValues: [7, 14, 30, 60, 90]
    Default: 30

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, '']]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, '']]
        AssertDescription: DomainName needs a CertificateArn.

Conditions:
  HasDomain: !Not [!Equals [!Ref DomainName, '']]
  Renders: !Not [!Equals [!Ref RenderImage, '']]
  CrawlingIsOn: !Equals [!Ref Crawling, running]
  FixedAddress: !Equals [!Ref FixedOutboundAddress, 'true']

Globals:
  Function:
    Runtime: java25
    Architectures: [arm64]
    AutoPublishAlias: live
    SnapStart: {ApplyOn: PublishedVersions}
    LoggingConfig: {LogGroup: !Ref Logs, LogFormat: JSON, ApplicationLogLevel: INFO, SystemLogLevel: WARN}
    Environment:
      Variables:
        # Never build this from a parameter: a system property is what opens the address guard in the emulator.
        JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED
        STACK_NAME: !Ref AWS::StackName
        PLUMBLINE_BASE_URL: !If [HasDomain, !Sub 'https://${DomainName}', !GetAtt HttpApi.ApiEndpoint]
        PLUMBLINE_CONTACT: !Ref Contact
        PLUMBLINE_FIXED_ADDRESS: !If [FixedAddress, !Ref OutboundIp, '']
        PLUMBLINE_CREDITS_PER_DOLLAR: !Ref CreditsPerDollar
        PLUMBLINE_PRICE_PAGE: !Ref PricePage
        PLUMBLINE_PRICE_DOMAIN: !Ref PriceDomain
        PLUMBLINE_PRICE_RENDERED_PAGE: !Ref PriceRenderedPage
        PLUMBLINE_PRICE_DOCUMENT: !Ref PriceDocument
        PLUMBLINE_PRICE_AI_ANSWER: !Ref PriceAiAnswer
        PLUMBLINE_FREE_PER_CLIENT: !Ref FreePerClient
        PLUMBLINE_FREE_PER_DOMAIN: !Ref FreePerDomain
        PLUMBLINE_FREE_PER_DAY: !Ref FreePerDay
        PLUMBLINE_AI_BASE_URL: !Ref AiBaseUrl
        PLUMBLINE_AI_MODELS: !Ref AiModels
        RENDER_IMAGE: !Ref RenderImage
        AI_SECRET_ARN: !Ref AiKey
        MAIL_FROM: !Sub plumbline@${MailDomain}
        SECRET_ARN: !Ref Secret
        ADMIN_SECRET_ARN: !Ref AdminKey
        STRIPE_SECRET_ARN: !Ref StripeKeys
        TABLE_NAME: !Ref Table
        BUCKET_NAME: !Ref Bucket
        FREE_ROBOTS_QUEUE: !Ref FreeRobotsQueue
        FREE_PAGE_QUEUE: !Ref FreePageQueue
        FREE_FINALIZER_QUEUE: !Ref FreeFinalizerQueue
        PAID_ROBOTS_QUEUE: !Ref PaidRobotsQueue
        PAID_PAGE_QUEUE: !Ref PaidPageQueue
        PAID_FINALIZER_QUEUE: !Ref PaidFinalizerQueue
        RENDER_QUEUE: !Ref RenderQueue
        DOCUMENT_QUEUE: !Ref DocumentQueue

Resources:
  # Storage. It outlives the stack, so that a mistaken teardown loses no account's audits.

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 7}

  # Unversioned, since expiring or erasing a versioned object keeps its data.
  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      LifecycleConfiguration:
        Rules:
          - {Id: guests, Status: Enabled, Prefix: guest/, ExpirationInDays: 7}

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Deny
            Principal: '*'
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub '${Bucket.Arn}/*']
            Condition: {Bool: {'aws:SecureTransport': 'false'}}

  # Sealed request headers and form tokens depend on this key.
  Secret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  AdminKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: The key of plumbline admin.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  StripeKeys:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: 'Put {"secretKey": "...", "webhookSecret": "..."} here to sell credits.'
      SecretString: '{}'

  AiKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Put the key of the endpoint AiBaseUrl here, as plain text.
      SecretString: unset

  # Queues. Each visibility timeout is six times the timeout of the function that reads the queue.

  FreeDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  FreeRobotsQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 540
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt FreeDeadLetters.Arn
        maxReceiveCount: 6

  FreePageQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 360
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt FreeDeadLetters.Arn
        maxReceiveCount: 6

  FreeFinalizerQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 3600
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt FreeDeadLetters.Arn
        maxReceiveCount: 6

  PaidDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  PaidRobotsQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 540
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaidDeadLetters.Arn
        maxReceiveCount: 6

  PaidPageQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 360
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaidDeadLetters.Arn
        maxReceiveCount: 6

  PaidFinalizerQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 3600
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaidDeadLetters.Arn
        maxReceiveCount: 6

  RenderQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 1080
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaidDeadLetters.Arn
        maxReceiveCount: 6

  DocumentQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 720
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaidDeadLetters.Arn
        maxReceiveCount: 6

  # Functions. A crawl is a chain of messages, which Lambda cuts after about 16 hops unless RecursiveLoop allows it.
  # Each audit's own caps and deadline bound the chain instead.
  # DeletionPolicy passes to each published version; SAM would keep them all, until the account's code storage is full.
  # Every role has s3:ListBucket, because without it S3 answers 403 and not 404 for a missing object.

  RobotsFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Reads robots.txt, then ends the audit or plans its first wave.
      CodeUri: functions/robots/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.robots.RobotsHandler
      Role: !GetAtt RobotsRole.Arn
      MemorySize: 512
      Timeout: 90
      RecursiveLoop: Allow
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue
      Events:
        Free:
          Type: SQS
          Properties:
            Queue: !GetAtt FreeRobotsQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: 10}
            Enabled: !If [CrawlingIsOn, true, false]
        Paid:
          Type: SQS
          Properties:
            Queue: !GetAtt PaidRobotsQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: 20}
            Enabled: !If [CrawlingIsOn, true, false]

  RobotsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['audit#*', 'host#*', 'access#*']
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: [!Sub '${Bucket.Arn}/guest/*', !Sub '${Bucket.Arn}/account/*']
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt FreeRobotsQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt FreePageQueue.Arn
                  - !GetAtt PaidPageQueue.Arn
                  - !GetAtt RenderQueue.Arn
                  - !GetAtt DocumentQueue.Arn
                  - !GetAtt FreeFinalizerQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: [!GetAtt FreeRobotsQueue.Arn, !GetAtt PaidRobotsQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: [!Ref Secret, !Ref AiKey]

  PageFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Fetches and parses one URL under its host's lease.
      CodeUri: functions/page/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.page.PageHandler
      Role: !GetAtt PageRole.Arn
      MemorySize: 512
      Timeout: 60
      RecursiveLoop: Allow
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue
      Events:
        Free:
          Type: SQS
          Properties:
            Queue: !GetAtt FreePageQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !Ref FreeConcurrency}
            Enabled: !If [CrawlingIsOn, true, false]
        Paid:
          Type: SQS
          Properties:
            Queue: !GetAtt PaidPageQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !Ref PaidConcurrency}
            Enabled: !If [CrawlingIsOn, true, false]

  PageRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['audit#*', 'host#*']
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: [!Sub '${Bucket.Arn}/guest/*', !Sub '${Bucket.Arn}/account/*']
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt FreePageQueue.Arn
                  - !GetAtt PaidPageQueue.Arn
                  - !GetAtt RenderQueue.Arn
                  - !GetAtt DocumentQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt FreeFinalizerQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: [!GetAtt FreePageQueue.Arn, !GetAtt PaidPageQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref Secret

  # Not a SAM function, because the globals' runtime and SnapStart do not apply to an image.
  RenderFunction:
    Type: AWS::Lambda::Function
    Condition: Renders
    Metadata:
      # What the image holds, for the emulator.
      Jar: functions/render/target/function.jar
    Properties:
      Description: Fetches one page and renders it in Chromium.
      PackageType: Image
      Code: {ImageUri: !Ref RenderImage}
      ImageConfig:
        Command: [dev.plumbline.functions.render.RenderHandler]
      Architectures: [arm64]
      Role: !GetAtt RenderRole.Arn
      MemorySize: 3008
      EphemeralStorage: {Size: 2048}
      Timeout: 180
      RecursiveLoop: Allow
      LoggingConfig: {LogGroup: !Ref Logs, LogFormat: JSON, ApplicationLogLevel: INFO, SystemLogLevel: WARN}
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue
      Environment:
        Variables:
          STACK_NAME: !Ref AWS::StackName
          PLUMBLINE_BASE_URL: !If [HasDomain, !Sub 'https://${DomainName}', !GetAtt HttpApi.ApiEndpoint]
          SECRET_ARN: !Ref Secret
          TABLE_NAME: !Ref Table
          BUCKET_NAME: !Ref Bucket
          FREE_ROBOTS_QUEUE: !Ref FreeRobotsQueue
          FREE_PAGE_QUEUE: !Ref FreePageQueue
          FREE_FINALIZER_QUEUE: !Ref FreeFinalizerQueue
          PAID_ROBOTS_QUEUE: !Ref PaidRobotsQueue
          PAID_PAGE_QUEUE: !Ref PaidPageQueue
          PAID_FINALIZER_QUEUE: !Ref PaidFinalizerQueue
          RENDER_QUEUE: !Ref RenderQueue
          DOCUMENT_QUEUE: !Ref DocumentQueue

  RenderSource:
    Type: AWS::Lambda::EventSourceMapping
    Condition: Renders
    Properties:
      FunctionName: !Ref RenderFunction
      EventSourceArn: !GetAtt RenderQueue.Arn
      BatchSize: 1
      FunctionResponseTypes: [ReportBatchItemFailures]
      ScalingConfig: {MaximumConcurrency: !Ref RenderConcurrency}
      Enabled: !If [CrawlingIsOn, true, false]

  RenderRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['audit#*', 'host#*']
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub ${Bucket.Arn}/account/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt PaidPageQueue.Arn
                  - !GetAtt RenderQueue.Arn
                  - !GetAtt DocumentQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: !GetAtt RenderQueue.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref Secret

  DocumentFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Fetches and reads one PDF or Office file.
      CodeUri: functions/document/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.document.DocumentHandler
      Role: !GetAtt DocumentRole.Arn
      MemorySize: 1536
      Timeout: 120
      RecursiveLoop: Allow
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue
      Events:
        Paid:
          Type: SQS
          Properties:
            Queue: !GetAtt DocumentQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !Ref RenderConcurrency}
            Enabled: !If [CrawlingIsOn, true, false]

  DocumentRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['audit#*', 'host#*']
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub ${Bucket.Arn}/account/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt PaidPageQueue.Arn
                  - !GetAtt RenderQueue.Arn
                  - !GetAtt DocumentQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: !GetAtt DocumentQueue.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref Secret

  FinalizerFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Works out the findings and publishes the report.
      CodeUri: functions/finalizer/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.finalizer.FinalizerHandler
      Role: !GetAtt FinalizerRole.Arn
      MemorySize: 3008
      Timeout: 600
      RecursiveLoop: Allow
      Events:
        Free:
          Type: SQS
          Properties:
            Queue: !GetAtt FreeFinalizerQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: 5}
        Paid:
          Type: SQS
          Properties:
            Queue: !GetAtt PaidFinalizerQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: 5}

  FinalizerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query]
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['audit#*']
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: [!Sub '${Bucket.Arn}/guest/*', !Sub '${Bucket.Arn}/account/*']
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt FreeFinalizerQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: [!GetAtt FreeFinalizerQueue.Arn, !GetAtt PaidFinalizerQueue.Arn]

  SweeperFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Restarts quiet audits, ends late ones, and erases what has expired.
      CodeUri: functions/sweeper/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.sweeper.SweeperHandler
      Role: !GetAtt SweeperRole.Arn
      MemorySize: 512
      Timeout: 300
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue
      Events:
        EachMinute:
          Type: Schedule
          Properties:
            Schedule: rate(1 minute)
      # The next minute's run is the retry.
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60}

  SweeperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [s3:GetObject, s3:DeleteObject]
                Resource: [!Sub '${Bucket.Arn}/guest/*', !Sub '${Bucket.Arn}/account/*']
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt FreeRobotsQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt FreePageQueue.Arn
                  - !GetAtt PaidPageQueue.Arn
                  - !GetAtt RenderQueue.Arn
                  - !GetAtt DocumentQueue.Arn
                  - !GetAtt FreeFinalizerQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref Secret
              - Effect: Allow
                Action: ses:SendEmail
                # In the SES sandbox the recipient's identity is asked about too, so the condition does the narrowing.
                Resource: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                Condition:
                  StringEquals: {'ses:FromAddress': !Sub 'plumbline@${MailDomain}'}

  # The website and the API.

  ApiFunction:
    Type: AWS::Serverless::Function
    DeletionPolicy: Delete
    Properties:
      Description: Serves the website and the API.
      CodeUri: functions/api/target/function.jar
      AutoPublishCodeSha256: !Ref Release
      Handler: dev.plumbline.functions.api.ApiHandler
      Role: !GetAtt ApiRole.Arn
      MemorySize: 1769
      Timeout: 29
      VpcConfig: !If
        - FixedAddress
        - {SubnetIds: [!Ref PrivateSubnet], SecurityGroupIds: [!Ref OutboundOnly]}
        - !Ref AWS::NoValue

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: !If [FixedAddress, [!Ref NetworkInterfacesPolicy], !Ref AWS::NoValue]
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
                Resource: [!Sub '${Bucket.Arn}/guest/*', !Sub '${Bucket.Arn}/account/*']
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource:
                  - !GetAtt FreeRobotsQueue.Arn
                  - !GetAtt PaidRobotsQueue.Arn
                  - !GetAtt FreeFinalizerQueue.Arn
                  - !GetAtt PaidFinalizerQueue.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: [!Ref Secret, !Ref AdminKey, !Ref StripeKeys]
              - Effect: Allow
                Action: ses:SendEmail
                # In the SES sandbox the recipient's identity is asked about too, so the condition does the narrowing.
                Resource: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                Condition:
                  StringEquals: {'ses:FromAddress': !Sub 'plumbline@${MailDomain}'}

  ApiIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref ApiFunction.Alias
      PayloadFormatVersion: '2.0'

  ApiRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: $default
      Target: !Sub integrations/${ApiIntegration}

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  HttpApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      DisableExecuteApiEndpoint: !If [HasDomain, true, false]

  # No access log: the path of a guest's audit is its secret.
  HttpStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref HttpApi
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}

  Domain:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasDomain
    Properties:
      DomainName: !Ref DomainName
      DomainNameConfigurations:
        - {CertificateArn: !Ref CertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2}

  DomainMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasDomain
    Properties:
      ApiId: !Ref HttpApi
      DomainName: !Ref Domain
      Stage: !Ref HttpStage

  # Operations.

  # One group for all functions, so that one query follows an audit.
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plumbline/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref AlarmEmail}

  FreeDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A message of a free audit was malformed or kept failing.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt FreeDeadLetters.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  PaidDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A message of a deep audit was malformed or kept failing.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt PaidDeadLetters.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FreeBacklogAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Free audits wait for a page function, and they have only two minutes.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt FreePageQueue.QueueName}]
      Statistic: Minimum
      Period: 60
      EvaluationPeriods: 5
      ComparisonOperator: GreaterThanThreshold
      Threshold: 90
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  PaidBacklogAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Deep audits wait for a page function.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt PaidPageQueue.QueueName}]
      Statistic: Minimum
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 900
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Steps or requests keep failing. The log has the causes.
      Namespace: Plumbline
      MetricName: Failures
      Dimensions: [{Name: Stack, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  RobotsCrashesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The robots function timed out, ran out of memory or could not start.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref RobotsFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  PageCrashesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The page function timed out, ran out of memory or could not start.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref PageFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FinalizerCrashesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The finalizer function timed out, ran out of memory or could not start.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref FinalizerFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SweeperSilentAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: No sweep has finished for ten minutes, so nothing is restarted, settled or erased.
      Namespace: Plumbline
      MetricName: Sweeps
      Dimensions: [{Name: Stack, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref Alarms]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Invocations", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
            ["AWS/Lambda", "Invocations", "FunctionName", "${RobotsFunction}"],
            ["AWS/Lambda", "Invocations", "FunctionName", "${PageFunction}"],
            ["AWS/Lambda", "Invocations", "FunctionName", "${FinalizerFunction}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Faults", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
            ["Plumbline", "Failures", "Stack", "${AWS::StackName}"],
            ["AWS/Lambda", "Errors", "FunctionName", "${PageFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${PageFunction}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Milliseconds a step, 95th percentile", "region": "${AWS::Region}", "stat": "p95", "metrics": [
            ["AWS/Lambda", "Duration", "FunctionName", "${RobotsFunction}"],
            ["AWS/Lambda", "Duration", "FunctionName", "${PageFunction}"],
            ["AWS/Lambda", "Duration", "FunctionName", "${FinalizerFunction}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Oldest message, in seconds", "region": "${AWS::Region}", "stat": "Maximum", "metrics": [
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${FreePageQueue.QueueName}"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${PaidPageQueue.QueueName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Dead letters", "region": "${AWS::Region}", "stat": "Maximum", "metrics": [
            ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${FreeDeadLetters.QueueName}"],
            ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${PaidDeadLetters.QueueName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {"title": "Audits finished", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
            ["Plumbline", "AuditsFinished", "Stack", "${AWS::StackName}"]]}}]}

  # The fixed outbound address: the functions that crawl run in a private subnet behind a NAT gateway.

  Network:
    Type: AWS::EC2::VPC
    Condition: FixedAddress
    Properties:
      CidrBlock: 10.0.0.0/16

  Internet:
    Type: AWS::EC2::InternetGateway
    Condition: FixedAddress

  InternetAttachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network
      InternetGatewayId: !Ref Internet

  PublicSubnet:
    Type: AWS::EC2::Subnet
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network
      CidrBlock: 10.0.0.0/24
      AvailabilityZone: !Select [0, !GetAZs '']

  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network

  PublicSubnetRoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Condition: FixedAddress
    Properties:
      SubnetId: !Ref PublicSubnet
      RouteTableId: !Ref PublicRoutes

  RouteToInternet:
    Type: AWS::EC2::Route
    Condition: FixedAddress
    DependsOn: InternetAttachment
    Properties:
      RouteTableId: !Ref PublicRoutes
      DestinationCidrBlock: 0.0.0.0/0
      GatewayId: !Ref Internet

  OutboundIp:
    Type: AWS::EC2::EIP
    Condition: FixedAddress
    DependsOn: InternetAttachment
    Properties:
      Domain: vpc

  Nat:
    Type: AWS::EC2::NatGateway
    Condition: FixedAddress
    Properties:
      SubnetId: !Ref PublicSubnet
      AllocationId: !GetAtt OutboundIp.AllocationId

  PrivateSubnet:
    Type: AWS::EC2::Subnet
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network
      CidrBlock: 10.0.16.0/20
      AvailabilityZone: !Select [0, !GetAZs '']

  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network

  PrivateSubnetRoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Condition: FixedAddress
    Properties:
      SubnetId: !Ref PrivateSubnet
      RouteTableId: !Ref PrivateRoutes

  RouteToNat:
    Type: AWS::EC2::Route
    Condition: FixedAddress
    Properties:
      RouteTableId: !Ref PrivateRoutes
      DestinationCidrBlock: 0.0.0.0/0
      NatGatewayId: !Ref Nat

  # These two keep storage traffic off the NAT gateway, which charges by the byte.
  S3Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network
      ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
      RouteTableIds: [!Ref PrivateRoutes]

  DynamoDbEndpoint:
    Type: AWS::EC2::VPCEndpoint
    Condition: FixedAddress
    Properties:
      VpcId: !Ref Network
      ServiceName: !Sub com.amazonaws.${AWS::Region}.dynamodb
      RouteTableIds: [!Ref PrivateRoutes]

  OutboundOnly:
    Type: AWS::EC2::SecurityGroup
    Condition: FixedAddress
    Properties:
      GroupDescription: HTTP and HTTPS out, nothing in
      VpcId: !Ref Network
      SecurityGroupEgress:
        - {IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0}
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}

  # Lambda makes these calls with the function's role, and needs them on every resource. The code may not make them.
  NetworkInterfacesPolicy:
    Type: AWS::IAM::ManagedPolicy
    Condition: FixedAddress
    Properties:
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Action:
              - ec2:CreateNetworkInterface
              - ec2:DeleteNetworkInterface
              - ec2:DescribeNetworkInterfaces
              - ec2:DescribeSubnets
              - ec2:AssignPrivateIpAddresses
              - ec2:UnassignPrivateIpAddresses
            Resource: '*'
          - Effect: Deny
            Action: ec2:*
            Resource: '*'
            Condition: {ArnLike: {'lambda:SourceFunctionArn': !Sub 'arn:${AWS::Partition}:lambda:*:*:function:*'}}

Outputs:
  BaseUrl:
    Value: !If [HasDomain, !Sub 'https://${DomainName}', !GetAtt HttpApi.ApiEndpoint]
  DomainTarget:
    Condition: HasDomain
    Description: Point DomainName at this, with a CNAME or an alias record.
    Value: !GetAtt Domain.RegionalDomainName
  AdminKeyArn:
    Value: !Ref AdminKey
  StripeKeysArn:
    Value: !Ref StripeKeys
  AiKeyArn:
    Value: !Ref AiKey
  TableName:
    Value: !Ref Table
  BucketName:
    Value: !Ref Bucket
  FreeDeadLettersArn:
    Value: !GetAtt FreeDeadLetters.Arn
  PaidDeadLettersArn:
    Value: !GetAtt PaidDeadLetters.Arn
  OutboundAddress:
    Condition: FixedAddress
    Value: !Ref OutboundIp
