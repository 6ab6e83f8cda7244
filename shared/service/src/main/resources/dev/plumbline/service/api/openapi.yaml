openapi: 3.1.0
info:
  title: Plumbline
  version: "1"
  description: >-
    Audits a website for search and AI visibility. Send a key as `Authorization: Bearer KEY`; without one you get free audits.
    Bodies are `application/json`, of at most 2 MiB. Errors are RFC 9457 problem details. A list comes as `items` and `next`:
    pass `next` as `cursor` until it is null.
security: [{ key: [] }]

paths:
  /api/audits:
    post:
      summary: Start an audit. Without a key it is a free one, and takes `url` alone.
      security: [{}, { key: [] }]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/AuditOrder" } } } }
      responses: { "202": { $ref: "#/components/responses/Started" }, default: { $ref: "#/components/responses/Problem" } }
    get:
      summary: The account's audits, newest first.
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses: { "200": { $ref: "#/components/responses/Audits" }, default: { $ref: "#/components/responses/Problem" } }
  /api/quotes:
    post:
      summary: The most that an audit could cost. Nothing starts.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/AuditOrder" } } } }
      responses:
        "200":
          description: The credits that would be held.
          content: { application/json: { schema: { type: object, required: [credits], properties: { credits: { type: integer } } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}:
    parameters: [$ref: "#/components/parameters/AuditId"]
    get:
      summary: Status and progress, and the AI crawler verdicts as soon as robots.txt is read.
      security: [{}, { key: [] }]
      responses: { "200": { $ref: "#/components/responses/AuditStatus" }, default: { $ref: "#/components/responses/Problem" } }
    delete:
      summary: Erase an audit with its evidence. A running one is stopped, and charged for the pages that it read.
      security: [{}, { key: [] }]
      responses: { "204": { description: Erased. }, default: { $ref: "#/components/responses/Problem" } }
  /api/audits/{id}/cancel:
    parameters: [$ref: "#/components/parameters/AuditId"]
    post:
      summary: Stop an audit. It still gives a report of the pages that it read.
      security: [{}, { key: [] }]
      responses: { "202": { $ref: "#/components/responses/AuditStatus" }, default: { $ref: "#/components/responses/Problem" } }
  /api/audits/{id}/report:
    parameters: [$ref: "#/components/parameters/AuditId"]
    get:
      summary: The whole report, or an export of it. 409 until the audit has ended.
      security: [{}, { key: [] }]
      parameters: [$ref: "#/components/parameters/Format", $ref: "#/components/parameters/Table"]
      responses:
        "200":
          description: The report.
          content: { application/json: { schema: { $ref: "#/components/schemas/Report" } }, "*/*": {} }
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/pages:
    parameters: [$ref: "#/components/parameters/AuditId"]
    get:
      summary: The report's pages. With `format`, the export of that table.
      security: [{}, { key: [] }]
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit", $ref: "#/components/parameters/Format"]
      responses:
        "200":
          description: Some pages.
          content:
            application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { $ref: "#/components/schemas/Page" } } } } }
            "*/*": {}
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/issues:
    parameters: [$ref: "#/components/parameters/AuditId"]
    get:
      summary: The report's issues, each with its first 100 occurrences. With `format`, the export of that table.
      security: [{}, { key: [] }]
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit", $ref: "#/components/parameters/Format"]
      responses:
        "200":
          description: Some issues. Here an occurrence lists its first 100 sources.
          content:
            application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { $ref: "#/components/schemas/Issue" } } } } }
            "*/*": {}
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/issues/{check}:
    parameters: [$ref: "#/components/parameters/AuditId", { name: check, in: path, required: true, schema: { type: string } }]
    get:
      summary: All the occurrences of one check.
      security: [{}, { key: [] }]
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: Some occurrences.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { $ref: "#/components/schemas/Occurrence" } } } } } }
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/links:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: The links to one page, with their anchor text.
      parameters:
        - { name: to, in: query, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: One item for each page that links there.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { required: [source, target, text, rel, count] } } } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/diff:
    parameters: [$ref: "#/components/parameters/AuditId"]
    get:
      summary: What changed since an earlier audit of the same site.
      security: [{}, { key: [] }]
      parameters:
        - { name: against, in: query, description: "The earlier audit's id. By default, the project's audit before this one.", schema: { type: string } }
      responses:
        "200":
          description: The comparison.
          content: { application/json: { schema: { type: object, required: [before, after, new, fixed, remaining, unknown, changedFields, changedBots] } } }
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/evidence/{hash}:
    parameters:
      - $ref: "#/components/parameters/AuditId"
      - { name: hash, in: path, required: true, description: A page's `contentHash`., schema: { type: string } }
    get:
      summary: The HTML that was stored, as a plain-text attachment.
      security: [{}, { key: [] }]
      responses:
        "200": { description: The bytes that the site sent., content: { text/plain: {} } }
        "303": { $ref: "#/components/responses/Download" }
        default: { $ref: "#/components/responses/Problem" }
  /api/audits/{id}/share:
    parameters: [$ref: "#/components/parameters/AuditId"]
    post:
      summary: Make a link that lets anyone read this audit. An earlier link stops working.
      responses:
        "201":
          description: The link, shown once. Its `id` stands for the audit's in every GET.
          content: { application/json: { schema: { type: object, required: [id, url] } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: End the link.
      responses: { "204": { description: Ended. }, default: { $ref: "#/components/responses/Problem" } }

  /api/access-checks:
    post:
      summary: Check which AI crawlers each of up to 1,000 domains lets in. Only domains that answer are charged.
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [domains]
              additionalProperties: false
              properties:
                domains: { type: array, minItems: 1, maxItems: 1000, items: { type: string } }
                bots: { type: array, items: { type: string }, description: Tokens in any letter case; all by default. }
                paths: { type: array, maxItems: 20, items: { type: string }, description: Matched besides `/`; never fetched. }
                raw: { type: boolean, description: Put the text of robots.txt in each row. }
                parallel: { type: integer, minimum: 1, maximum: 100, default: 20 }
                maxCredits: { type: integer, minimum: 1, description: The spending limit. Domains past it get the error `LIMIT_REACHED`. }
      responses: { "202": { $ref: "#/components/responses/Started" }, default: { $ref: "#/components/responses/Problem" } }
  /api/access-checks/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Status and, once it has ended, the rows in the order given.
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: The check.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/List"
                required: [id, status, domains, checked, audited, charged]
                properties:
                  status: { $ref: "#/components/schemas/Status" }
                  charged: { type: [integer, "null"] }
                  items: { items: { $ref: "#/components/schemas/AccessRow" } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Erase a check. A running one is stopped, and charged for the domains that answered.
      responses: { "204": { description: Erased. }, default: { $ref: "#/components/responses/Problem" } }

  /api/projects:
    get:
      summary: The account's projects.
      responses:
        "200":
          description: All of them.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { $ref: "#/components/schemas/Project" } } } } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Save a site with its settings and schedule.
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses: { "201": { $ref: "#/components/responses/Project" }, default: { $ref: "#/components/responses/Problem" } }
  /api/projects/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: One project.
      responses: { "200": { $ref: "#/components/responses/Project" }, default: { $ref: "#/components/responses/Problem" } }
    put:
      summary: Replace a project. Saved headers stay unless `settings.headers` is given, or the origin changes.
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses: { "200": { $ref: "#/components/responses/Project" }, default: { $ref: "#/components/responses/Problem" } }
    delete:
      summary: Delete a project. Its audits stay.
      responses: { "204": { description: Deleted. }, default: { $ref: "#/components/responses/Problem" } }
  /api/projects/{id}/audits:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Run the project now.
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      responses: { "202": { $ref: "#/components/responses/Started" }, default: { $ref: "#/components/responses/Problem" } }
    get:
      summary: The project's audits with their scores, newest first.
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses: { "200": { $ref: "#/components/responses/Audits" }, default: { $ref: "#/components/responses/Problem" } }
  /api/projects/{id}/ai-visibility:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: The AI crawler check and the AI answers of the project's latest audit, with their history.
      responses:
        "200":
          description: Its fields are null before the first audit has ended.
          content:
            application/json:
              schema:
                type: object
                required: [audit, aiAccess, answers, history]
                properties:
                  audit: { type: [string, "null"] }
                  aiAccess: { oneOf: [{ type: "null" }, $ref: "#/components/schemas/AccessRow"] }
                  answers: { type: array, items: { $ref: "#/components/schemas/AiAnswer" } }
                  history: { type: array, description: Newest first., items: { required: [audit, at, tally] } }
        default: { $ref: "#/components/responses/Problem" }

  /api/account:
    get:
      summary: The account, its credits and the prices.
      responses: { "200": { $ref: "#/components/responses/Account" }, default: { $ref: "#/components/responses/Problem" } }
    delete:
      summary: Delete the account with everything in it. Only payment records are kept.
      responses: { "204": { description: Closed; its data is erased within minutes. }, default: { $ref: "#/components/responses/Problem" } }
  /api/account/statement:
    get:
      summary: Every change to the balance, newest first.
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: Some lines.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/List"
                properties:
                  items:
                    items:
                      required: [number, at, kind, reference, description, credits, balance]
                      properties: { kind: { enum: [purchase, reversal, grant, charge] }, credits: { type: integer }, balance: { type: integer } }
        default: { $ref: "#/components/responses/Problem" }
  /api/account/checkout:
    post:
      summary: Open a Stripe Checkout for credits.
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [dollars], properties: { dollars: { enum: [5, 20, 100] } } } } } }
      responses:
        "200": { description: Where to pay., content: { application/json: { schema: { type: object, required: [url] } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/keys:
    get:
      summary: The account's keys. New ones are made on the account page.
      responses:
        "200":
          description: All of them, without their secrets.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { required: [id, name, endsWith, createdAt] } } } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/keys/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    delete:
      summary: Revoke a key.
      responses: { "204": { description: Revoked. }, default: { $ref: "#/components/responses/Problem" } }
  /api/hosts:
    get:
      summary: The hosts that the account has a token for.
      responses:
        "200":
          description: All of them.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { $ref: "#/components/schemas/Claim" } } } } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Get the token that proves control of a host. Asking again gives the same one.
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [host], properties: { host: { type: string } } } } } }
      responses: { "200": { $ref: "#/components/responses/Claim" }, default: { $ref: "#/components/responses/Problem" } }
  /api/hosts/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    delete:
      summary: Forget a host's token.
      responses: { "204": { description: Forgotten. }, default: { $ref: "#/components/responses/Problem" } }
  /api/hosts/{id}/check:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Look for the token now. 403 if it is not published.
      responses: { "200": { $ref: "#/components/responses/Claim" }, default: { $ref: "#/components/responses/Problem" } }

  /api/stripe/webhook:
    post:
      summary: For Stripe's events.
      security: []
      parameters: [{ name: Stripe-Signature, in: header, required: true, schema: { type: string } }]
      responses: { "204": { description: The payment was read again from Stripe. }, default: { $ref: "#/components/responses/Problem" } }
  /api/openapi.json:
    get:
      summary: This document.
      security: []
      responses:
        "200": { description: OpenAPI., content: { application/json: { schema: { type: object } } } }
        default: { $ref: "#/components/responses/Problem" }

  /api/admin/account:
    get:
      summary: An account's credits, standing and keys.
      security: [{ admin: [] }]
      parameters: [{ name: email, in: query, required: true, schema: { type: string } }]
      responses: { "200": { $ref: "#/components/responses/Customer" }, default: { $ref: "#/components/responses/Problem" } }
  /api/admin/keys:
    post:
      summary: Make a key for an address, and its account if there is none.
      security: [{ admin: [] }]
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [email, name] } } } }
      responses:
        "201": { description: "The key, shown once.", content: { application/json: { schema: { type: object, required: [id, key] } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/admin/revocations:
    post:
      summary: Revoke an account's key.
      security: [{ admin: [] }]
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [email, id] } } } }
      responses: { "200": { $ref: "#/components/responses/Customer" }, default: { $ref: "#/components/responses/Problem" } }
  /api/admin/grants:
    post:
      summary: Give credits, or take them with a negative number. It opens the account if there is none.
      security: [{ admin: [] }]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [email, credits], properties: { note: { type: string } } } } } }
      responses: { "200": { $ref: "#/components/responses/Customer" }, default: { $ref: "#/components/responses/Problem" } }
  /api/admin/suspensions:
    post:
      summary: Suspend an account and stop its audits, or reinstate it.
      security: [{ admin: [] }]
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [email, suspended] } } } }
      responses: { "200": { $ref: "#/components/responses/Customer" }, default: { $ref: "#/components/responses/Problem" } }
  /api/admin/orders:
    post:
      summary: Stop, slow, block or erase our crawling of a host.
      security: [{ admin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [host, action]
              properties: { action: { enum: [stop, slow, block, lift, erase] }, seconds: { type: integer, minimum: 1, maximum: 10 } }
      responses:
        "200": { description: What was done., content: { application/json: { schema: { type: object, required: [done] } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/admin/callers:
    get:
      summary: The audits that were running at a time and made requests to a host.
      security: [{ admin: [] }]
      parameters:
        - { name: host, in: query, required: true, schema: { type: string } }
        - { name: at, in: query, required: true, schema: { type: string, format: date-time } }
      responses:
        "200":
          description: Up to 1,000 of them.
          content: { application/json: { schema: { $ref: "#/components/schemas/List", properties: { items: { items: { required: [audit, audited, account, from, to] } } } } } }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    key: { type: http, scheme: bearer, description: An account's API key. }
    admin: { type: http, scheme: bearer, description: The deployment's admin key. }

  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    AuditId: { name: id, in: path, required: true, description: "A free audit's id is its secret. An account's audit needs that account's key.", schema: { type: string } }
    IdempotencyKey: { name: Idempotency-Key, in: header, description: "For 24 hours, the same key and body give the same result.", schema: { type: string, maxLength: 255 } }
    Cursor: { name: cursor, in: query, schema: { type: string } }
    Limit: { name: limit, in: query, description: A page is shorter if it would pass 3 MB., schema: { type: integer, minimum: 1, maximum: 1000, default: 100 } }
    Format: { name: format, in: query, schema: { enum: [json, text, html, csv, xlsx, md, pdf, sarif, junit], default: json } }
    Table: { name: table, in: query, description: Which table a CSV file holds., schema: { enum: [pages, issues, links, redirects, bots], default: pages } }

  requestBodies:
    Project:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [settings]
            additionalProperties: false
            properties:
              name: { type: string, maxLength: 80 }
              schedule: { $ref: "#/components/schemas/Schedule" }
              settings: { $ref: "#/components/schemas/AuditOrder" }

  responses:
    Problem:
      description: >-
        A refusal. Its `type` ends in bad-input (400), not-signed-in (401), too-few-credits (402), forbidden (403), not-found (404),
        method-not-allowed (405), conflict (409), too-large (413), not-json (415), wrong-host (421), refused-address (422),
        too-many-requests (429, with Retry-After), internal (500) or unavailable (503).
      content:
        application/problem+json:
          schema:
            type: object
            required: [type, title, status, detail]
            properties: { type: { type: string }, title: { type: string }, status: { type: integer }, detail: { type: string, description: What to do. } }
    Started:
      description: Accepted.
      headers: { Location: { schema: { type: string } } }
      content: { application/json: { schema: { type: object, required: [id], properties: { id: { type: string } } } } }
    Download:
      description: The answer is over 4 MB. `Location` gives it for five minutes; send no key there.
      headers: { Location: { schema: { type: string } } }
    AuditStatus:
      description: Where the audit stands.
      content:
        application/json:
          schema:
            type: object
            required: [id, url, status, stopReason, progress, createdAt, expiresAt, charged, aiAccess]
            properties:
              status: { $ref: "#/components/schemas/Status" }
              stopReason: { type: [string, "null"] }
              progress: { type: object, required: [pages, pageBudget], properties: { pages: { type: integer }, pageBudget: { type: integer } } }
              expiresAt: { type: [string, "null"], format: date-time, description: For a free audit. }
              charged: { type: [integer, "null"], description: "Credits, once an account's own audit has ended." }
              aiAccess: { oneOf: [{ type: "null" }, $ref: "#/components/schemas/AccessRow"] }
    Audits:
      description: Some audits.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/List"
            properties:
              items:
                items:
                  required: [id, url, status, score, pages, charged, project, createdAt]
                  properties: { status: { $ref: "#/components/schemas/Status" }, score: { type: [integer, "null"] } }
    Project: { description: The project., content: { application/json: { schema: { $ref: "#/components/schemas/Project" } } } }
    Claim: { description: The host's token., content: { application/json: { schema: { $ref: "#/components/schemas/Claim" } } } }
    Account: { description: The account., content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
    Customer:
      description: The account as the team sees it.
      content:
        application/json:
          schema: { type: object, required: [account, suspended, keys], properties: { account: { $ref: "#/components/schemas/Account" } } }

  schemas:
    List: { type: object, required: [items, next], properties: { items: { type: array }, next: { type: [string, "null"] } } }
    Status: { enum: [queued, running, done, failed, cancelled] }
    Severity: { enum: [error, warning, notice] }
    Schedule: { enum: [none, daily, weekly, monthly] }
    AuditOrder:
      type: object
      description: Options marked "verified" need a proof of the host, which is looked for again at each start.
      required: [url]
      additionalProperties: false
      properties:
        url: { type: string, description: A bare domain means https. }
        pages: { type: integer, minimum: 1, maximum: 10000, default: 100 }
        external: { type: boolean, default: true, description: Whether other hosts may be contacted. }
        include: { type: array, items: { type: string }, description: Globs; a page must match one. }
        exclude: { type: array, items: { type: string }, description: Globs that no page may match. }
        urls: { type: array, items: { type: string }, description: "Audit these pages, and follow no link." }
        maxDepth: { type: integer, minimum: 0 }
        locale: { type: string, examples: [de-DE] }
        device: { enum: [mobile, desktop], default: mobile }
        gap: { type: integer, minimum: 50, default: 250, description: "Milliseconds after a GET. Under 250: verified." }
        parallel: { type: integer, minimum: 1, maximum: 3, default: 3 }
        robots: { enum: [obey, googlebot, ignore], default: obey, description: "Other than obey: verified." }
        robotsFile: { type: string, description: A draft to obey in place of the site's file. Verified. }
        userAgent: { type: string, description: Verified. }
        headers: { type: object, additionalProperties: { type: string }, writeOnly: true, description: "Sent to the start URL's origin alone, and stored encrypted. Verified." }
        probeBots: { type: boolean, description: Request the start URL under AI bots' names. Verified. }
        ignore: { type: array, items: { type: string }, description: Ids of checks to leave out. }
        thresholds: { type: object, additionalProperties: { type: number } }
        extract: { type: object, additionalProperties: { type: string }, description: "By column name: `css:`, `xpath:` or `regex:`, then the expression." }
        render: { type: boolean }
        documents: { type: boolean }
        aiQuestions: { type: array, maxItems: 50, items: { type: string } }
    Report:
      type: object
      required: [formatVersion, id, startUrl, status, stopReason, score, pages, issues, notChecked, aiAccess]
      properties:
        formatVersion: { const: 1 }
        status: { $ref: "#/components/schemas/Status" }
        stopReason: { type: [string, "null"] }
        score: { type: [integer, "null"], minimum: 0, maximum: 100 }
        pages: { type: array, items: { $ref: "#/components/schemas/Page" } }
        issues: { type: array, items: { $ref: "#/components/schemas/Issue" } }
        notChecked: { type: array, items: { required: [id, reason] } }
        aiAccess: { $ref: "#/components/schemas/AccessRow" }
        stages:
          description: Absent unless an optional stage was asked for.
          required: [rendered, documents, aiAnswers, screenshots]
          properties:
            rendered: { type: array, items: { required: [url, problem, raw, rendered, vitals, screenshot] } }
            documents: { type: array, items: { required: [url, problem, title, language, words, textHash] } }
            aiAnswers: { type: array, items: { $ref: "#/components/schemas/AiAnswer" } }
    AiAnswer:
      type: object
      required: [question, model, unmeasured, answer, named, cited, citedInstead]
      properties:
        unmeasured: { type: [string, "null"], description: Why there is no answer. It is then not charged. }
        named: { type: [boolean, "null"] }
        cited: { type: [boolean, "null"] }
        citedInstead: { type: array, items: { type: string } }
    Page:
      type: object
      required: [url, outcome, status, depth, title, description, indexable]
      properties:
        outcome: { enum: [html, redirect, other, error, failed, blocked] }
        status: { type: [integer, "null"] }
        depth: { type: [integer, "null"] }
        title: { type: [string, "null"] }
        description: { type: [string, "null"] }
        indexable: { type: boolean }
        contentHash: { type: [string, "null"] }
    Issue:
      type: object
      required: [id, category, severity, title, why, fix, count, occurrences]
      properties:
        severity: { $ref: "#/components/schemas/Severity" }
        count: { type: integer }
        occurrences: { type: array, items: { $ref: "#/components/schemas/Occurrence" } }
    Occurrence:
      type: object
      required: [url, severity, sources, evidence]
      properties: { severity: { $ref: "#/components/schemas/Severity" }, sources: { type: array, items: { type: string } }, evidence: { type: string } }
    AccessRow:
      type: object
      description: What robots.txt asks of each crawler. A firewall may differ, and user-triggered fetchers may ignore it.
      required: [input, domain, bots, summary, warnings, error, audited, checkedAt]
      properties:
        audited: { type: boolean }
        error: { type: [object, "null"], required: [code, message] }
        bots:
          type: array
          items:
            required: [token, vendor, kind, status, mention, verdict, rule, line, paths]
            properties:
              kind: { enum: [search-engine, ai-search, user-fetch, training] }
              status: { enum: [allowed, blocked, not-mentioned] }
              verdict: { enum: [allowed, blocked] }
              line: { type: [integer, "null"] }
    Project:
      type: object
      required: [id, name, schedule, nextRun, settings, hasHeaders, createdAt]
      properties:
        schedule: { $ref: "#/components/schemas/Schedule" }
        nextRun: { type: [string, "null"], format: date-time }
        settings: { $ref: "#/components/schemas/AuditOrder" }
        hasHeaders: { type: boolean }
    Claim:
      type: object
      required: [id, challenge, verifiedAt]
      properties:
        challenge: { type: object, required: [host, token, txtName, fileUrl] }
        verifiedAt: { type: [string, "null"], format: date-time }
    Account:
      type: object
      required: [id, email, balance, held, available, billed, prices]
      properties:
        balance: { type: integer }
        held: { type: integer }
        available: { type: integer }
        billed: { type: boolean, description: False on a local server that charges nothing. }
        prices: { type: object, required: [creditsPerDollar, page, domain, renderedPage, document, aiAnswer] }
