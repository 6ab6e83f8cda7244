@import dev.plumbline.service.pages.View
@param View view
@if(view.error() != null)
  <p class="callout error url" id="message" role="alert">${view.error()}</p>
@elseif(view.notice() != null)
  <p class="callout good url" id="message" role="status">${view.notice()}</p>
@endif
