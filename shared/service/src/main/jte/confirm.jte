@import dev.plumbline.service.pages.View
@param View view
@param String title
@param String text
@param String button
@param String back = null
@template.layout.page(view = view, title = title, width = "slim", content = @`
<form class="stack" method="post" action="${view.path()}">
  @template.part.token(view)
  <h1>${title}</h1>
  <p class="url">${text}</p>
  <div class="cluster">
    <%-- A step that one may want to back out of destroys something. --%>
    <button class="button ${back == null ? "" : "danger"}" autofocus="${back == null}">${button}</button>
    @if(back != null)<a class="button quiet" href="${back}">Keep it</a>@endif
  </div>
</form>
`)
