// Describes the class-based views of Django and third-party packages: their HTTP methods and default templates.
// https://docs.djangoproject.com/en/stable/ref/class-based-views/
// https://docs.djangoproject.com/en/stable/topics/auth/default/#all-authentication-views
const DISPLAY_VIEW_PATTERN =
  /(?:Template|List|Detail|Redirect|Archive\w*|Filter|Table|PasswordReset(?:Done|Complete)|PasswordChangeDone)View$/
const EDIT_VIEW_PATTERN =
  /(?:Form(?:Set)?|Create|Update|Delete|Inlines|Wizard|Registration|Signup|Log(?:in|out)|Password(?:Change|Reset|ResetConfirm))View$/
const API_VIEW_ORIGIN_PATTERN = /^(?:rest_framework|dj_rest_auth|rest_auth|djoser|knox|drf_)/

/** Maps each view name to its path in `django.contrib.auth.urls` and its template in `registration/`. */
export const AUTH_VIEWS: Readonly<Record<string, readonly [path: string, template: string]>> = {
  LoginView: ['login/', 'login.html'],
  LogoutView: ['logout/', 'logged_out.html'],
  PasswordChangeView: ['password_change/', 'password_change_form.html'],
  PasswordChangeDoneView: ['password_change/done/', 'password_change_done.html'],
  PasswordResetView: ['password_reset/', 'password_reset_form.html'],
  PasswordResetDoneView: ['password_reset/done/', 'password_reset_done.html'],
  PasswordResetConfirmView: ['reset/<uidb64>/<token>/', 'password_reset_confirm.html'],
  PasswordResetCompleteView: ['reset/done/', 'password_reset_complete.html'],
}
const PASSWORD_RESET_EMAIL_TEMPLATES = {
  email_template_name: 'password_reset_email.html',
  subject_template_name: 'password_reset_subject.txt',
}

/** Returns the HTTP methods that the third-party view `origin` handles, or an empty array for an unknown view. */
export function getViewHttpMethods(origin: string): string[] {
  if (API_VIEW_ORIGIN_PATTERN.test(origin)) return []
  return EDIT_VIEW_PATTERN.test(origin) ? ['get', 'post'] : DISPLAY_VIEW_PATTERN.test(origin) ? ['get'] : []
}

/**
 * Returns the default templates of the `django.contrib.auth` view `origin`. Each key is a view attribute such as
 * `template_name`.
 */
export function getAuthViewTemplates(origin: string): Map<string, string> {
  const name = /^django\.contrib\.auth\.views\.(\w+)$/.exec(origin)?.[1] ?? ''
  const pageTemplate = AUTH_VIEWS[name]?.[1]
  const files = {
    ...(pageTemplate && { template_name: pageTemplate }),
    ...(name === 'PasswordResetView' && PASSWORD_RESET_EMAIL_TEMPLATES),
  }
  return new Map(Object.entries(files).map(([attribute, file]) => [attribute, `registration/${file}`]))
}
