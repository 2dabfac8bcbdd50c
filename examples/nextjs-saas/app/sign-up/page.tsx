import { Submit } from '@/components/submit';
import { signUp } from '@/lib/actions';
import { LONGEST_NAME } from '@/lib/lists';

export default function SignUp() {
  return (
    <form action={signUp} className="card narrow">
      <h1>Create your account</h1>
      <label>
        Email
        <input name="name" type="email" autoComplete="email" maxLength={LONGEST_NAME} required />
      </label>
      <Submit className="primary">Sign up</Submit>
      <p className="quiet">This demo sends no mail and has no passwords.</p>
    </form>
  );
}
