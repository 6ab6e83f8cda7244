@import dev.plumbline.service.audit.AuditRecord
@import java.util.List
@import static dev.plumbline.service.pages.Words.*
@param List<AuditRecord> audits
<ul class="rows card flush">
  @for(AuditRecord audit : audits)
    !{var result = audit.result(); Integer score = result == null ? null : result.score();}
    <li>
      <span class="mark ${tone(score)}"><span class="visually-hidden">Score </span>${score == null ? "–" : score.toString()}</span>
      <div class="grow">
        <a class="url" href="/audits/${audit.id()}">${address(audit.url())}</a>
        <p class="hint">${moment(audit.createdAt())}@if(result != null) · ${count(result.pages(), "page")}@endif</p>
      </div>
      @if(result == null)
        <span class="badge notice">Running</span>
      @elseif(result.status() != dev.plumbline.core.audit.Status.DONE)
        <span class="badge warning">${capital(result.status())}</span>
      @endif
    </li>
  @endfor
</ul>
