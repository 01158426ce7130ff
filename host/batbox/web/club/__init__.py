"""Who is at the club, and what each of them keeps on this laptop."""
