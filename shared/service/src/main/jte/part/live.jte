@import dev.plumbline.export.html.ReportHtml
@import dev.plumbline.service.pages.AuditPages
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param AuditPages.Live live
<div class="stack tight" id="live-count" data-part role="status">
  <progress class="meter" value="${live.pages()}" max="${live.budget()}" aria-label="Pages read"></progress>
  <p class="muted">
    @if(live.pages() >= live.budget())
      ${count(live.pages(), "page")} read. Checking links and writing the report.
    @elseif(live.access() == null && live.pages() == 0)
      Reading robots.txt.
    @else
      ${number(live.pages())} of at most ${count(live.budget(), "page")} read.
    @endif
  </p>
</div>
<section class="stack" id="live-access" data-part>
  @if(live.access() != null)
    <h2>AI crawler access</h2>
    $unsafe{ReportHtml.access(live.access())}
  @endif
</section>
<section class="stack" id="live-pages" data-part>
  @if(!live.latest().isEmpty())
    <h2>Latest pages</h2>
    <ul class="rows card flush">
      @for(var page : live.latest())
        <li><p class="grow url">${page.pathAndQuery()}</p></li>
      @endfor
    </ul>
  @endif
</section>
