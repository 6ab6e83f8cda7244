@import dev.plumbline.core.url.Url
@import dev.plumbline.service.audit.Opened
@import dev.plumbline.service.http.Fields
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Opened audit
@param Url url
@param String reportHtml
@param boolean shared
@param String newLink
!{String self = "/audits/" + audit.id(); var record = audit.record();}
@template.layout.page(view = view, title = "Audit of " + address(url), withReport = true, content = @`
<div class="toolbar stack">
  <div class="cluster apart">
    @if(audit.role() == Opened.Role.GUEST)
      <p class="hint">Anyone with this address can open the report, until ${moment(audit.expiresAt())}.</p>
    @elseif(audit.role() == Opened.Role.READER)
      <p class="hint">This report was shared with you.</p>
    @else
      <p class="hint">
        @if(record.project() == null)<a href="/account">Your audits</a>@else<a href="/account/projects/${record.project()}">Its project</a>@endif
        @if(view.settings().billed() && record.result() != null) · cost ${count(record.result().charged(), "credit")}@endif
      </p>
    @endif
    @if(audit.role() != Opened.Role.READER)
      <div class="cluster">
        @if(audit.role() == Opened.Role.OWNER)
          @template.part.action(view, self + "/share", shared ? "Replace the link" : "Share")
          @if(shared)@template.part.action(view, self + "/unshare", "Stop sharing")@endif
        @endif
        <a class="button danger small" href="${self}/delete">Delete</a>
      </div>
    @endif
  </div>
  @if(!newLink.isEmpty())
    <div class="callout good stack tight">
      <label for="link">Anyone with this link can read the report. Copy it now; it is not shown again.</label>
      <input class="copy" id="link" readonly autofocus value="${newLink}">
    </div>
  @endif
</div>
$unsafe{reportHtml}
@if(audit.role() == Opened.Role.GUEST)
  <aside class="after-report card cluster apart">
    <div class="page-head">
      <h2>Audit the whole site</h2>
      <p class="muted">A free audit reads five pages. A deep one reads up to 10,000, and can run on a schedule.</p>
    </div>
    <a class="button" href="/account?url=${Fields.encode(url.toString())}">Run a deep audit</a>
  </aside>
@endif
`)
