@import dev.plumbline.service.pages.View
@param View view
@if(view.session() != null)<input type="hidden" name="token" value="${view.session().formToken()}">@endif
