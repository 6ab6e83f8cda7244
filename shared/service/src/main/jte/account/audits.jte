@import dev.plumbline.service.audit.AuditRecord
@import dev.plumbline.service.billing.Wallet
@import dev.plumbline.service.http.Slice
@import dev.plumbline.service.pages.View
@import dev.plumbline.service.secret.Tokens
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Slice<AuditRecord> audits
@param Wallet wallet
@template.layout.account(view = view, title = "Audits", tab = "Audits", content = @`
<section class="stack">
  <div class="cluster apart">
    <h1>Run a deep audit</h1>
    @if(view.settings().billed())<a href="/account/credits">${count(wallet.available(), "credit")} available</a>@endif
  </div>
  @template.part.message(view)
  <form class="card stack" method="post" action="/account">
    @template.part.token(view)
    <input type="hidden" name="once" value="${Tokens.id()}">
    @template.part.order(view = view, button = "Start the audit")
  </form>
</section>
<section class="stack">
  <h2>Your audits</h2>
  @if(audits.items().isEmpty())
    <p class="empty">Your audits will be listed here, newest first.</p>
  @else
    @template.part.audits(audits.items())
    @if(audits.next() != null)<p><a href="/account?cursor=${audits.next()}">Older audits</a></p>@endif
  @endif
</section>
`)
