@import dev.plumbline.service.audit.Opened
@import dev.plumbline.service.pages.AuditPages
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Opened audit
@param AuditPages.Live live
@template.layout.page(view = view, title = "Auditing " + address(live.url()),
  head = @`<noscript><meta http-equiv="refresh" content="2"></noscript>`, content = @`
<div class="stack roomy" data-progress="/audits/${audit.id()}/progress">
  <div class="cluster apart">
    <div class="page-head">
      <p class="eyebrow working">Auditing</p>
      <h1 class="url">${address(live.url())}</h1>
    </div>
    @if(audit.role() != Opened.Role.READER)
      @template.part.action(view, "/audits/" + audit.id() + "/cancel", "Stop and report")
    @endif
  </div>
  @template.part.live(view, live)
</div>
`)
